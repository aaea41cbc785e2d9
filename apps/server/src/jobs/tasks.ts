import type { Snapshot } from "@pilecheck/core";
import type { ProjectRow } from "../db/tables/projects.ts";
import type { Context } from "../services/context.ts";
import { saveRun } from "../services/save-run.ts";
import { type StampedWeek, saveGitWeek } from "../services/save-week.ts";
import type { AuditRequest } from "./auditor.ts";

/** An audit, and what it is saved as. Plain data, so that it can enter a worker thread. */
export type Task = { project: ProjectRow; request: AuditRequest } & (
  | { type: "run"; id: string; env: NodeJS.ProcessEnv }
  | { type: "week"; week: StampedWeek }
);

export function saveTask({ db, now }: Pick<Context, "db" | "now">, task: Task, snapshot: Snapshot): void {
  if (task.type === "week") saveGitWeek(db, task.project, task.week, snapshot);
  else saveRun({ db, env: task.env }, { id: task.id, project: task.project, snapshot, at: now() });
}

/** In the worker thread where there is one, since saving thousands of findings takes a second. */
export async function runTask(context: Context, task: Task): Promise<void> {
  if (context.offload) await context.offload(task);
  else saveTask(context, task, await context.audit(task.request));
}
