import { randomBytes } from "node:crypto";
import type { Db } from "../db/open.ts";
import type { Auditor } from "../jobs/auditor.ts";
import type { JobQueue } from "../jobs/queue.ts";

/** All that a service function may touch. */
export interface Context {
  db: Db;
  env: NodeJS.ProcessEnv;
  now(): Date;
  audit: Auditor;
  queue: JobQueue;
}

export function newId(): string {
  return randomBytes(8).toString("hex");
}
