// A program that saves runs and decisions through the real services, and prints each decision once it is acknowledged.
import { writeSync } from "node:fs";
import { openDatabase } from "../../src/db/open.ts";
import { createChanges } from "../../src/jobs/changes.ts";
import { createQueue } from "../../src/jobs/queue.ts";
import { decide } from "../../src/services/decisions.ts";
import { listFindings } from "../../src/services/findings.ts";
import { addProject } from "../../src/services/projects.ts";
import { getRun, startRun } from "../../src/services/runs.ts";
import { findingOf, snapshotOf } from "./snapshots.ts";

const [file, migrations, folder, name, rounds] = process.argv.slice(2);
const { db } = openDatabase(file, migrations);
const queue = createQueue((error) => {
  throw error;
});
const snapshot = snapshotOf(Array.from({ length: 10 }, (_, at) => findingOf(`${folder} ${at}`)));
const context = {
  ...{ db, queue, env: process.env, changes: createChanges(), backfills: new Map() },
  ...{ now: () => new Date(), audit: async () => snapshot },
};
const { project } = await addProject(context, folder);

for (let round = 0; round < Number(rounds); round += 1) {
  const run = startRun(context, project.id);
  await queue.settled();
  if (getRun(context, run.id).status !== "ok") throw new Error(getRun(context, run.id).error);
  const { items } = listFindings(context, { limit: 10, offset: 0, projectId: project.id });
  for (const action of ["accept", "reject", "snooze"]) {
    const reason = `${name} ${round} ${action}`;
    decide(context, items[(round + action.charCodeAt(0)) % items.length].id, { action, reason });
    writeSync(1, `${reason}\n`);
  }
}
