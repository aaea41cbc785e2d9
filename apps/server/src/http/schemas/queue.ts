import * as z from "zod";
import { DECIDERS, ITEM_KINDS, ITEM_STATES } from "../../review/vocabulary.ts";
import { kind, listOf, pageQuery, severity, timestamp } from "./common.ts";
import { hunk } from "./edits.ts";
import { receipt } from "./receipts.ts";

export const queueItem = z.object({
  id: z.string(),
  kind: z.enum(ITEM_KINDS),
  state: z.enum(ITEM_STATES),
  title: z.string(),
  source: z.string().nullable(),
  files: z.array(z.object({ path: z.string(), hash: z.string().nullable() })),
  createdAt: timestamp,
  decidedAt: timestamp.nullable(),
  decidedBy: z.enum(DECIDERS).nullable(),
});

export const queue = listOf(queueItem).extend({ isWatched: z.boolean() });

export const queueEvidence = z.object({
  diff: z.array(hunk),
  findings: z.array(
    z.object({ fingerprint: z.string(), kind, severity, message: z.string(), receipts: z.array(receipt) }),
  ),
  checksFailed: z.array(z.string()),
  refusal: z.string().nullable().describe("Why it cannot be approved."),
});

export const queueQuery = pageQuery.extend({ decided: z.stringbool().default(false) });
export const verdictBody = z.strictObject({ action: z.enum(["approve", "reject"]) });
export const watchBody = z.strictObject({ watched: z.boolean() });
