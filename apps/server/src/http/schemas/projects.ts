import * as z from "zod";
import { count, kind, timestamp } from "./common.ts";
import { state } from "./findings.ts";
import { run } from "./runs.ts";

export const counts = z.object({
  red: count.describe("Red findings that are open, accepted or snoozed. With `yellow`, this is the drift."),
  yellow: count,
  info: count,
  inbox: count.describe("Open red and yellow findings."),
  byKind: z.record(kind, count).describe("Findings that are open, accepted or snoozed."),
  byState: z.record(state, count),
});

export const project = z.object({
  id: z.string(),
  name: z.string(),
  path: z.string(),
  demo: z.boolean(),
  addedAt: timestamp,
  counts,
  lastRun: run.nullable().describe("The newest run, which may be running or have failed."),
  lastCompletedRun: run
    .nullable()
    .describe("The newest run that is ok or partial: the one that the findings are from."),
});

export const projectBody = z.strictObject({ path: z.string().min(1).describe("Absolute, or beginning with ~/.") });
