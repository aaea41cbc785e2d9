import { join } from "node:path";
import { auditFolder, toSnapshot } from "@pilecheck/core";
import { onTestFinished, vi } from "vitest";
import { selectJobRuns } from "../../src/db/job-runs.ts";
import { openDatabase } from "../../src/db/open.ts";
import { createChanges } from "../../src/jobs/changes.ts";
import { createQueue } from "../../src/jobs/queue.ts";
import { withReplay } from "../../src/jobs/replay.ts";
import { runTier } from "../../src/schedule/run-tier.ts";
import { runDue } from "../../src/schedule/scheduler.ts";
import type { Context } from "../../src/services/context.ts";
import { addProject } from "../../src/services/projects.ts";
import { createScratch, MIGRATIONS } from "./scratch.ts";

/** The real engine and a database file, in Berlin, on a clock that starts on Wednesday 2026-07-29 at 12:00. */
export function createMachine(settings = {}, start = "2026-07-29T12:00") {
  vi.stubEnv("TZ", "Europe/Berlin");
  onTestFinished(() => void vi.unstubAllEnvs());
  const scratch = createScratch();
  const configure = (config) => scratch.folder("data", { "config.json": JSON.stringify(config) });
  const data = configure(settings);
  let now = new Date(start);

  /** What one process has: a connection and a queue of its own. */
  function startProcess(): Context {
    const { db, close } = openDatabase(join(data, "pilecheck.db"), MIGRATIONS);
    const queue = createQueue((error) => {
      throw error;
    });
    onTestFinished(() => queue.idle().finally(close));
    const audit = async (request) => toSnapshot(await auditFolder(await withReplay(request)));
    return { db, env: scratch.env, now: () => now, audit, queue, changes: createChanges(), backfills: new Map() };
  }

  const context = startProcess();
  const pauses: number[] = [];
  const pace = {
    signal: new AbortController().signal,
    async pause(ms: number) {
      pauses.push(ms);
      now = new Date(now.getTime() + ms);
      await new Promise((resolve) => setTimeout(resolve, 2));
    },
  };
  const setClock = (time: string) => {
    now = new Date(time);
  };
  return {
    ...{ ...scratch, context, pace, pauses, configure, setClock, startProcess },
    add: async (name: string, files) => (await addProject(context, scratch.folder(name, files))).project,
    run: (tier, force = true) => runTier(context, tier, force, pace),
    /** Returns the tiers that ran. */
    async tickAt(time: string, process = context) {
      setClock(time);
      return (await runDue(process, pace)).filter(({ ranAt }) => !ranAt).map(({ tier }) => tier);
    },
    slotsOf: (job) =>
      selectJobRuns(context.db, job, 100)
        .map(({ slot }) => slot)
        .reverse(),
  };
}
