import { OPERATIONS, RUNGS } from "@pilecheck/core/tidy/vocabulary";
import * as z from "zod";
import { count } from "./common.ts";
import { hunk } from "./edits.ts";
import { skipped } from "./runs.ts";

const place = z.object({ file: z.string(), line: z.int() });
const thresholds = z.object({ archaeology: count, density: count });
const remark = place.extend({ rung: z.enum(RUNGS).nullable(), reason: z.string() });

const proposal = remark.extend({
  id: z.string(),
  operation: z.enum(OPERATIONS),
  via: z.enum(["offline", "model"]),
  evidence: z.string().nullable(),
  draft: z.object({ name: z.string(), text: z.string() }).nullable(),
  dropped: z.array(z.string()),
  linesPruned: z.int(),
  diff: z.array(hunk),
});

export const tidy = z.object({
  linesPruned: count,
  prunedShare: z.number(),
  pileLines: count,
  sections: count,
  sentShare: z.number(),
  preservedShare: z.number().nullable(),
  meanReduction: z.number().nullable(),
  thresholds,
  suggestedThresholds: thresholds.nullable(),
  proposals: z.array(proposal),
  scores: z.array(place.extend({ heading: z.string(), lines: count, ...thresholds.shape, sent: z.boolean() })),
  kept: z.array(remark),
  rejected: z.array(remark),
  commitMessage: z.string().nullable(),
  skipped: z.array(skipped),
  hasModel: z.boolean(),
});

export const tidyBody = z.strictObject({ ids: z.array(z.string()).min(1) });
