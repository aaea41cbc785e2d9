import { selectRuns } from "../db/runs.ts";
import { scheduledProjects } from "../schedule/due.ts";
import { startBackfill } from "./backfill.ts";
import type { Context } from "./context.ts";

/** A command has saved runs by itself. The page, the watchers and the trend catch up as after the server's own. */
export function announceOutsideRuns(context: Context): void {
  for (const project of scheduledProjects(context.db)) {
    const [last] = selectRuns(context.db, project.id, { limit: 1, offset: 0 });
    if (last) context.changes.emit({ type: "run-ended", projectId: project.id, runId: last.id });
    startBackfill(context, project);
  }
}
