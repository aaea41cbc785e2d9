import * as z from "zod";
import { count, kind, timestamp } from "./common.ts";

export const reportFile = z.object({
  path: z.string(),
  role: z.enum(["instruction", "note", "log", "state"]),
  bytes: count,
  claims: count,
});

export const skipped = z.object({ what: z.string(), why: z.string() });

export const runStatus = z.enum(["running", "ok", "partial", "failed"]);

export const run = z.object({
  id: z.string(),
  projectId: z.string(),
  status: runStatus,
  startedAt: timestamp,
  finishedAt: timestamp.nullable(),
  error: z.string().nullable().describe("Why it failed."),
  branch: z.string().nullable(),
  commit: z.string().nullable(),
  summary: z
    .record(kind, count.nullable())
    .nullable()
    .describe("The report's counts, before any decision. Null while it runs and when it failed."),
  files: z.array(reportFile),
  claims: count.nullable(),
  skipped: z.array(skipped),
});
