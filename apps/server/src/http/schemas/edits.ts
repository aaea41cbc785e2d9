import * as z from "zod";
import { EDIT_EVENTS, EDIT_SOURCES } from "../../writer/vocabulary.ts";
import { timestamp } from "./common.ts";

const lines = z.array(z.string());

export const hunk = z.object({
  file: z.string(),
  line: z.int().describe("The number of the first line of `removed`."),
  above: lines,
  removed: lines,
  added: lines,
  below: lines,
  editable: z.boolean().describe("False when a secret in it is masked."),
});

export const edit = z.object({
  id: z.string(),
  state: z.enum(EDIT_EVENTS).describe('An edit that stays "begun" was interrupted, and can be undone.'),
  at: timestamp.describe("When it came to that state."),
  source: z.enum(EDIT_SOURCES),
  summary: z.string(),
  reasons: lines,
  fingerprints: lines.describe("Of the findings that it fixes."),
  files: lines,
  diff: z.array(hunk),
  rule: z.string().nullable().describe("The safety rule that held it back."),
  why: z.string().nullable().describe("Why it was held back, or failed."),
});

export const preview = z.object({ id: z.string(), summary: z.string(), diff: z.array(hunk) });

export const findingFixes = z.object({
  fixes: z.array(preview),
  byHand: preview.nullable(),
  canIgnore: z.boolean(),
  hasModel: z.boolean(),
});

export const ignoreBody = z.strictObject({ reason: z.string().max(500) });
export const applyBody = z.strictObject({ texts: z.array(z.string().nullable()).optional() });
