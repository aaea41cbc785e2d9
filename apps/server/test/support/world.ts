import type { Snapshot, TrackedFinding } from "@pilecheck/core";
import { onTestFinished } from "vitest";
import { addDays } from "../../src/calendar.ts";
import type { FindingFilter } from "../../src/db/finding-lists.ts";
import { openDatabase } from "../../src/db/open.ts";
import { STATES } from "../../src/findings/vocabulary.ts";
import type { DecisionBody, Finding, FindingDetail, Run } from "../../src/http/api.ts";
import { createChanges } from "../../src/jobs/changes.ts";
import { createQueue } from "../../src/jobs/queue.ts";
import type { Context } from "../../src/services/context.ts";
import { decide } from "../../src/services/decisions.ts";
import { getFinding, listFindings } from "../../src/services/findings.ts";
import { addProject } from "../../src/services/projects.ts";
import { getRun, startRun } from "../../src/services/runs.ts";
import { createScratch, MIGRATIONS, type Scratch } from "./scratch.ts";
import { type SnapshotSketch, snapshotOf } from "./snapshots.ts";

export const PAGE = { limit: 1000, offset: 0 };

export interface TestProject {
  id: string;
  path: string;
  /** Saves a run in which the engine reports these findings. */
  audit(findings: TrackedFinding[], sketch?: SnapshotSketch): Promise<Run>;
  list(filter?: FindingFilter): Finding[];
  /** By fingerprint, in any state. */
  finding(name: string): FindingDetail;
  decide(name: string, action: DecisionBody["action"], rest?: Partial<DecisionBody>): FindingDetail;
}

export interface World extends Scratch {
  context: Context;
  passDays(days: number): void;
  project(name?: string): Promise<TestProject>;
}

/** Real services on a real database, with a scripted engine and a clock that starts on Wednesday 2026-07-29. */
export function createWorld(): World {
  const scratch = createScratch();
  const { db, close } = openDatabase(":memory:", MIGRATIONS);
  const queue = createQueue((error) => {
    throw error;
  });
  onTestFinished(() => queue.idle().finally(close));
  let now = new Date("2026-07-29T12:00:00Z");
  let next: Snapshot = snapshotOf([]);
  const context: Context = {
    db,
    env: scratch.env,
    now: () => now,
    audit: async () => next,
    queue,
    changes: createChanges(),
    backfills: new Map(),
  };

  async function project(name = "shop"): Promise<TestProject> {
    const { id, path } = (await addProject(context, scratch.folder(name, { "CLAUDE.md": "", "AGENTS.md": "" })))
      .project;
    const list: TestProject["list"] = (filter) => listFindings(context, { ...PAGE, projectId: id, ...filter }).items;
    const idOf = (fingerprint: string): string =>
      list({ state: [...STATES] }).find((one) => one.fingerprint === fingerprint)?.id ?? fingerprint;
    return {
      ...{ id, path, list },
      async audit(findings, sketch) {
        next = snapshotOf(findings, sketch);
        const run = startRun(context, id);
        await queue.idle();
        return getRun(context, run.id);
      },
      finding: (fingerprint) => getFinding(context, idOf(fingerprint)),
      decide: (fingerprint, action, rest) => decide(context, idOf(fingerprint), { action, ...rest }),
    };
  }

  function passDays(days: number): void {
    now = addDays(now, days);
  }

  return { ...scratch, context, project, passDays };
}
