import {
  countRuns,
  failUnfinishedRuns,
  insertRun,
  selectLastRun,
  selectRun,
  selectRuns,
  updateRun,
} from "../db/runs.ts";
import type { ProjectRow } from "../db/tables/projects.ts";
import type { List, Run } from "../http/api.ts";
import { runTask } from "../jobs/tasks.ts";
import type { Page } from "../paging.ts";
import { savedRequestFor } from "./audit-request.ts";
import { startBackfill } from "./backfill.ts";
import { type Context, newId } from "./context.ts";
import { NotFoundError } from "./errors.ts";
import { replayFor } from "./model-setup.ts";
import { requireProject } from "./projects.ts";
import { recordFailure, withUnsavedFailure } from "./unsaved-failures.ts";

/**
 * Returns a run that reads the project after this call. A run that is still waiting for its turn will do, but not one
 * that has begun: it may have read a file before the caller's edit.
 */
export function startRun(context: Context, projectId: string): Run {
  const project = requireProject(context, projectId);
  const last = selectLastRun(context.db, projectId);
  if (last && context.queue.isWaiting(last.id)) return last;
  const run = insertRun(context.db, { id: newId(), projectId, startedAt: context.now().toISOString() });
  context.queue.add(run.id, () => execute(context, project, run.id));
  context.changes.emit({ type: "run-started", projectId, runId: run.id });
  return run;
}

export function getRun({ db }: Context, id: string): Run {
  const run = selectRun(db, id);
  if (!run) throw new NotFoundError("run", id);
  return withUnsavedFailure(run);
}

export function listRuns(context: Context, projectId: string, page: Page): List<Run> {
  requireProject(context, projectId);
  const items = selectRuns(context.db, projectId, page).map(withUnsavedFailure);
  return { items, total: countRuns(context.db, projectId) };
}

/** Only for the holder of the data folder's lock: nobody else can still be at work on these. */
export function failInterruptedRuns({ db, now }: Context): void {
  failUnfinishedRuns(db, { finishedAt: now().toISOString(), error: "pilecheck stopped before this audit ended." });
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
      request: { ...savedRequestFor(context, project), replay: replayFor(context, project) },
    });
    startBackfill(context, project);
  } catch (error) {
    recordFailure(id, error, (failure) =>
      updateRun(context.db, id, { ...failure, finishedAt: context.now().toISOString() }),
    );
  }
  context.changes.emit({ type: "run-ended", projectId: project.id, runId: id });
}
