import { selectLastRun } from "../db/runs.ts";
import { scheduledProjects } from "../schedule/due.ts";
import { startBackfill } from "./backfill.ts";
import type { Context } from "./context.ts";

/** A command has saved runs by itself. The page, the watchers and the trend catch up as after the server's own. */
export function announceOutsideRuns(context: Context): void {
  for (const project of scheduledProjects(context.db)) {
    const last = selectLastRun(context.db, project.id);
    if (last) context.changes.emit({ type: "run-ended", projectId: project.id, runId: last.id });
    startBackfill(context, project);
  }
}
