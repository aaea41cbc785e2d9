import { messageOf } from "@pilecheck/core/errors";
import { selectLedger } from "../db/ledger.ts";
import { countRuns, failUnfinishedRuns, insertRun, selectRun, selectRuns, updateRun } from "../db/runs.ts";
import { selectFirstSeen } from "../db/seen-notes.ts";
import { storageFault } from "../db/storage-faults.ts";
import type { ProjectRow } from "../db/tables/projects.ts";
import type { List, Run } from "../http/api.ts";
import { runTask } from "../jobs/tasks.ts";
import type { Page } from "../paging.ts";
import { requestFor } from "./audit-request.ts";
import { startBackfill } from "./backfill.ts";
import { type Context, newId } from "./context.ts";
import { NotFoundError } from "./errors.ts";
import { replayFor } from "./model-setup.ts";
import { requireProject } from "./projects.ts";

/** How the runs ended whose failure could not be saved either, as on a full disk. Whoever waits for one must hear. */
const unsavedEnds = new Map<string, Pick<Run, "status" | "finishedAt" | "error">>();

/**
 * Returns a run that reads the project after this call. A run that is still waiting for its turn will do, but not one
 * that has begun: it may have read a file before the caller's edit.
 */
export function startRun(context: Context, projectId: string): Run {
  const project = requireProject(context, projectId);
  const [last] = selectRuns(context.db, projectId, { limit: 1, offset: 0 });
  if (last && context.queue.isWaiting(last.id)) return last;
  const run = insertRun(context.db, { id: newId(), projectId, startedAt: context.now().toISOString() });
  context.queue.add(run.id, () => execute(context, project, run.id));
  context.changes.emit({ type: "run-started", projectId, runId: run.id });
  return run;
}

export function getRun({ db }: Context, id: string): Run {
  const run = selectRun(db, id);
  if (!run) throw new NotFoundError("run", id);
  return { ...run, ...unsavedEnds.get(id) };
}

export function listRuns(context: Context, projectId: string, page: Page): List<Run> {
  requireProject(context, projectId);
  return { items: selectRuns(context.db, projectId, page), total: countRuns(context.db, projectId) };
}

/** Only for the holder of the data folder's lock: nobody else can still be at work on these. */
export function failInterruptedRuns({ db, now }: Context): void {
  failUnfinishedRuns(db, { finishedAt: now().toISOString(), error: "pilecheck stopped before this audit ended." });
}

function failRun({ db, now }: Context, id: string, error: string): void {
  const end = { status: "failed", finishedAt: now().toISOString(), error } as const;
  try {
    updateRun(db, id, end);
  } catch {
    unsavedEnds.set(id, end);
  }
}

async function execute(context: Context, project: ProjectRow, id: string): Promise<void> {
  // Removing a project removes its runs, at any moment.
  if (!selectRun(context.db, id)) return;
  try {
    await runTask(context, {
      type: "run",
      id,
      project,
      env: { ...context.env },
      request: {
        ...requestFor(context, project),
        ledger: selectLedger(context.db, project.path),
        replay: replayFor(context, project),
        firstSeen: selectFirstSeen(context.db, project.id),
      },
    });
    startBackfill(context, project);
  } catch (error) {
    failRun(context, id, storageFault(error) ?? messageOf(error));
  }
  context.changes.emit({ type: "run-ended", projectId: project.id, runId: id });
}
