// The shapes under /api/ui/, which serve the page and promise nothing.
import * as z from "zod";
import { count, kind, listOf, severity, timestamp } from "./common.ts";
import { decisionBody, finding, findingDetail, state } from "./findings.ts";
import { origin, trendWeek } from "./trend.ts";
import { grade } from "./trust.ts";

export const weekPoint = trendWeek.extend({
  commit: z.string().nullable(),
  files: count,
  byKind: z.partialRecord(kind, z.record(severity, count)),
  checksChanged: z.boolean(),
  /** Null where there is no week to compare with. */
  opened: count.nullable(),
  fixed: count.nullable(),
});

export const series = z.object({
  origin,
  origins: z.array(origin),
  weeks: z.array(weekPoint),
  backfill: z.object({ done: count, total: count }).nullable(),
});

export const weekEntry = z.object({
  fingerprint: z.string(),
  kind,
  severity,
  message: z.string(),
  file: z.string().nullable(),
  /** Null when no saved run has seen it. */
  finding: z.object({ id: z.string(), state }).nullable(),
});

export const wrongSince = z.object({ week: z.string(), commit: z.string().nullable(), orEarlier: z.boolean() });

export const findingView = findingDetail.extend({
  why: z.string().nullable(),
  minutes: count,
  wrongSince: wrongSince.nullable(),
  /** Absolute, one for each receipt. */
  paths: z.array(z.string().nullable()),
});

export const runChanges = z.object({
  since: timestamp.nullable(),
  found: listOf(finding),
  fixed: listOf(finding),
  regressed: listOf(finding),
});

export const fileView = z.object({
  path: z.string(),
  absolutePath: z.string(),
  text: z.string(),
  claims: z.array(
    z.object({ line: count, type: z.string(), words: z.string(), grade, evidence: z.string().nullable() }),
  ),
  findings: listOf(finding),
});

export const bulkDecisions = z.strictObject({ decisions: z.array(decisionBody.extend({ id: z.string() })).min(1) });

export const promptBody = z.strictObject({ ids: z.array(z.string()).min(1) });

/** For `glossary` and `aliases`, the first value is the name that the others stand under. */
export const choice = z.strictObject({
  setting: z.enum(["include", "glossary", "aliases", "distinct"]),
  values: z.array(z.string().min(1).max(1000)).min(1).max(100),
});

export const suggestion = z.object({ path: z.string(), name: z.string(), agents: z.array(z.string()) });
