import { messageOf } from "@pilecheck/core/errors";
import { userConfigPath } from "../data-folder.ts";
import { countRuns, failUnfinishedRuns, insertRun, selectRun, selectRuns, updateRun } from "../db/runs.ts";
import type { ProjectRow } from "../db/tables/projects.ts";
import { demoEnvironment } from "../demo/place.ts";
import type { List, Run } from "../http/api.ts";
import type { AuditRequest } from "../jobs/auditor.ts";
import type { Page } from "../paging.ts";
import { type Context, newId } from "./context.ts";
import { NotFoundError } from "./errors.ts";
import { requireProject } from "./projects.ts";
import { saveRun } from "./save-run.ts";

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
  return run;
}

export function getRun({ db }: Context, id: string): Run {
  const run = selectRun(db, id);
  if (!run) throw new NotFoundError("run", id);
  return run;
}

export function listRuns(context: Context, projectId: string, page: Page): List<Run> {
  requireProject(context, projectId);
  return { items: selectRuns(context.db, projectId, page), total: countRuns(context.db, projectId) };
}

/** Only for the holder of the data folder's lock: nobody else can still be at work on these. */
export function failInterruptedRuns({ db, now }: Context): void {
  failUnfinishedRuns(db, { finishedAt: now().toISOString(), error: "pilecheck stopped before this audit ended." });
}

async function execute(context: Context, project: ProjectRow, id: string): Promise<void> {
  // Removing a project removes its runs, at any moment.
  const isWanted = (): boolean => selectRun(context.db, id) !== undefined;
  try {
    if (!isWanted()) return;
    const snapshot = await context.audit(requestFor(context, project));
    if (isWanted()) saveRun(context, { id, project, snapshot, at: context.now() });
  } catch (error) {
    updateRun(context.db, id, { status: "failed", finishedAt: context.now().toISOString(), error: messageOf(error) });
  }
}

function requestFor({ env, now }: Context, { path, demo }: ProjectRow): AuditRequest {
  if (demo) return { dir: path, env: demoEnvironment(env), now: now() };
  return { dir: path, env: { ...env }, now: now(), userConfigPath: userConfigPath(env) };
}
