// The export is a promise: fields and types of line may be added, and any other change needs a new version.
import { VERDICTS } from "@pilecheck/core/ledger/entry";
import * as z from "zod";
import { ACTIONS, SIGHTINGS } from "../findings/vocabulary.ts";
import { count, severity } from "../http/schemas/common.ts";
import { hunk } from "../http/schemas/edits.ts";
import { finding } from "../http/schemas/findings.ts";
import { excerpt } from "../http/schemas/receipts.ts";
import { EDIT_EVENTS, EDIT_SOURCES } from "../writer/vocabulary.ts";

export const FORMAT = "pilecheck-events";
export const VERSION = 1;

const id = z.string().regex(/^[\w-]{1,64}$/);
/** Times are compared as text, so they have one form. */
const time = z.iso.datetime({ precision: 3 });
const hash = z.string().regex(/^[\da-f]{64}$/);
const words = z.string().nullable();
const claimKeys = z.array(z.object({ file: z.string(), claim: z.string() }));

export const header = z.object({ format: z.literal(FORMAT), version: z.int(), events: count });

/** What events are about. Each comes before its events. */
const SUBJECTS = [
  z.object({ type: z.literal("project"), id, path: z.string(), name: z.string(), addedAt: time }),
  finding.omit({ state: true, snoozedUntil: true, regressed: true, projectIds: true }).extend({
    type: z.literal("finding"),
    id,
    check: id,
    owner: z.string(),
    projects: z.array(z.string()),
    seenOn: words,
    claimKeys,
    excerpts: z.array(excerpt.nullable()),
  }),
  z.object({
    type: z.literal("edit"),
    id,
    project: z.string(),
    source: z.enum(EDIT_SOURCES),
    summary: z.string(),
    reasons: z.array(z.string()),
    fingerprints: z.array(z.string()),
    files: z.array(z.object({ path: z.string(), location: z.string(), before: hash.nullable(), after: hash })),
    diff: z.array(hunk),
  }),
] as const;

const EVENTS = [
  z.object({
    type: z.literal("finding-event"),
    findingId: id,
    at: time,
    event: z.enum([...SIGHTINGS, ...ACTIONS]),
    until: time.nullable(),
    reason: words,
    covered: z.object({ severity, claimKeys }).nullable(),
    branch: words,
    branchChanged: z.boolean(),
  }),
  z.object({
    type: z.literal("edit-event"),
    editId: id,
    at: time,
    event: z.enum(EDIT_EVENTS),
    rule: words,
    why: words,
  }),
  z.object({
    type: z.literal("ledger-event"),
    id,
    project: z.string(),
    at: time,
    claim: z.string(),
    about: words,
    folder: z.string(),
    verdict: z.enum(VERDICTS),
    evidence: z.string(),
    corrects: id.nullable(),
    editId: id.nullable(),
  }),
] as const;

export const line = z.discriminatedUnion("type", [...SUBJECTS, ...EVENTS]);

export type Line = z.infer<typeof line>;
export type LineOf<Type extends Line["type"]> = Extract<Line, { type: Type }>;

export function isEvent({ type }: Line): boolean {
  return type.endsWith("-event");
}
