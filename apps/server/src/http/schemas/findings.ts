import { KINDS, SEVERITIES } from "@pilecheck/core/report/kinds";
import * as z from "zod";
import { ACTIONS, SIGHTINGS, STATES } from "../../findings/vocabulary.ts";
import { anyOf, kind, pageQuery, severity, timestamp } from "./common.ts";
import { judgement } from "./models.ts";
import { excerpt, receipt } from "./receipts.ts";

export const state = z.enum(STATES);

export const finding = z.object({
  id: z.string().describe("Permanent."),
  state,
  snoozedUntil: timestamp.nullable(),
  regressed: z.boolean().describe("It was fixed, and came back."),
  firstSeen: timestamp,
  lastSeen: timestamp,
  fingerprint: z.string(),
  kind,
  check: z.string(),
  severity,
  via: z.enum(["offline", "model"]),
  message: z.string(),
  action: z.string(),
  receipts: z.array(receipt),
  projectIds: z.array(z.string()),
  shadow: z.literal(true).optional(),
  model: z.string().optional().describe("The model whose reading it rests on."),
  judgement: judgement.optional(),
});

export const historyEntry = z.object({
  at: timestamp,
  event: z.enum([...SIGHTINGS, ...ACTIONS]).describe("What an audit saw, or what a person decided."),
  until: timestamp.nullable(),
  reason: z.string().nullable(),
  branch: z.string().nullable(),
});

export const findingDetail = finding.extend({
  excerpts: z.array(excerpt.nullable()).describe("One for each receipt, or null where there is no text around it."),
  history: z.array(historyEntry).describe("Oldest first."),
});

export const findingsQuery = pageQuery.extend({
  state: anyOf(STATES).optional(),
  kind: anyOf(KINDS).optional(),
  severity: anyOf(SEVERITIES).optional(),
  file: z.string().optional().describe("A receipt's file, as the report spells it."),
  q: z.string().optional().describe("Text in the message, the action, the check, a file name or a quote."),
  order: z.enum(["severity", "kind", "file"]).optional().describe("What to sort by first. The default is severity."),
  shadow: z
    .stringbool()
    .default(false)
    .describe("List the findings of shadow checks, and those that the judge dismissed, instead."),
});

export const decisionBody = z.strictObject({
  action: z.enum(ACTIONS),
  until: z
    .union([z.iso.date(), z.iso.datetime({ offset: true })], "must be a date, as YYYY-MM-DD or an ISO 8601 time")
    .optional()
    .describe("When a snooze ends. The default is in 7 days."),
  reason: z.string().max(2000).optional(),
});
