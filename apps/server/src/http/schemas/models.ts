import * as z from "zod";
import { count, timestamp } from "./common.ts";
import { runStatus, skipped } from "./runs.ts";

export const judgement = z.object({
  verdict: z.enum(["real", "false-positive", "ambiguous", "unjudged"]),
  reason: z.string(),
  quote: z.string().optional(),
  models: z.array(z.string()),
  crossVerified: z.boolean().optional().describe("On a finding that was red: whether two model families answered."),
});

const spend = z.object({
  calls: count,
  failed: count,
  cached: count,
  inputTokens: z.number(),
  outputTokens: z.number(),
  cost: z.number().nullable(),
});

export const deepAudit = z.object({
  id: z.string(),
  status: runStatus,
  startedAt: timestamp,
  error: z.string().nullable(),
  progress: z.object({ stage: z.enum(["reading", "judging"]), filesRead: count, files: count }).nullable(),
  usage: spend.extend({ dropped: count, models: z.array(spend.extend({ name: z.string() })) }).nullable(),
  milliseconds: count.nullable(),
  deferred: z.array(skipped),
  runId: z.string().nullable(),
});

export const modelActivity = z.object({ latest: deepAudit.nullable(), audits: count, total: spend });

export const deepAuditPlan = z.object({
  configFile: z.string(),
  needs: z
    .object({
      calls: count,
      bytes: count,
      models: z.array(z.string()),
      budget: count,
      wholeBudget: count.describe("The budget under which nothing would be deferred."),
    })
    .nullable()
    .describe("Null when no model is set up."),
});

export const deepAuditBody = z.strictObject({ budget: z.int().min(0).max(10_000).optional() });
