import { VERDICTS } from "@pilecheck/core/ledger/entry";
import * as z from "zod";
import { count, kind, timestamp } from "./common.ts";
import { finding } from "./findings.ts";

export const grade = z.enum(["verified", "stated", "doubtful"]);
export const grades = z.record(grade, count);

export const level = z.enum(["off", "shadow", "on"]);

export const checkRow = z.object({
  id: z.string(),
  kind,
  finds: z.string(),
  level,
  findings: count,
  decisions: count,
  wrong: count,
  since: timestamp.nullable(),
  advice: z.enum(["promote", "warn"]).nullable(),
});

export const checkFinding = finding.extend({ judged: z.enum(["right", "wrong"]).nullable(), hasCase: z.boolean() });

export const ledgerEntry = z.object({
  id: z.string(),
  at: timestamp,
  claim: z.string(),
  evidence: z.string(),
  verdict: z.enum(VERDICTS),
  inForce: z.boolean(),
});
