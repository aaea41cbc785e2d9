import { randomBytes } from "node:crypto";
import type { Db } from "../db/open.ts";
import type { Auditor } from "../jobs/auditor.ts";
import type { Changes } from "../jobs/changes.ts";
import type { JobQueue } from "../jobs/queue.ts";
import type { Task } from "../jobs/tasks.ts";

/** All that a service function may touch. */
export interface Context {
  db: Db;
  env: NodeJS.ProcessEnv;
  now(): Date;
  audit: Auditor;
  /** Audits and saves in another thread. Without it, `audit` is called and its result is saved in this one. */
  offload?: ((task: Task) => Promise<void>) | undefined;
  queue: JobQueue;
  changes: Changes;
  /** How far each running backfill has come, in weeks, by project. */
  backfills: Map<string, { done: number; total: number }>;
}

export function newId(): string {
  return randomBytes(8).toString("hex");
}
