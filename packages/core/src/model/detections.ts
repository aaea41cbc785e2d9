import type { Detection, Refutation } from "@pilecheck/prompts/detector";
import type { Place } from "@pilecheck/prompts/prompt";
import type { Result } from "../audit/audit.ts";
import { type Cite, citeLines, wordsAt } from "../checks/check.ts";
import { uniqueBy } from "../collections.ts";
import { codeReceipt } from "../evidence/code-receipt.ts";
import type { Kind } from "../report/types.ts";
import { maskSecrets } from "../text/secrets.ts";
import { overlaps } from "../text/span.ts";
import { shorten } from "../text/wording.ts";
import { proseCheck } from "./prose-checks.ts";
import { locate } from "./quotes.ts";
import type { CodeExcerpt } from "./related-code.ts";
import type { Section } from "./sections.ts";

const MAX_PLACES_A_SIDE = 4;

const ACTIONS: Partial<Record<Kind, string>> = {
  "instruction-conflict": "Decide which holds, then correct the note or the instruction",
  "closed-but-open": "Check whether the work is done, then correct the line that is behind",
  restatement: "Drop the note's copy if the instruction says it all",
  stale: "Compare the line with the code, and update it if the code is right",
};

export function onSameLine(a: Cite, b: Cite): boolean {
  return a.file === b.file && overlaps(a.within, b.within);
}

function citeOf(place: Place, sections: readonly Section[]): Cite | undefined {
  const found = locate(place, sections);
  if (!found) return undefined;
  // A model marks other words from run to run, so the claim that a decision remembers is the whole line.
  const cite = citeLines(found.passage.source, found.span);
  return { ...cite, claim: wordsAt(cite.file, cite.within).toLowerCase() };
}

function resultOf(kind: Kind, { subject, reason }: Detection | Refutation, sides: Cite[], model: string): Result {
  return {
    check: proseCheck(kind),
    shadow: false,
    model,
    subject: sides.map(({ claim }) => claim).sort(),
    // A reading is never proof.
    severity: kind === "restatement" ? "info" : "yellow",
    message: `${shorten(maskSecrets(subject), 80)}, as a model reads it: ${shorten(maskSecrets(reason), 300)}`,
    action: ACTIONS[kind] ?? "Decide which holds, then correct the other",
    cites: sides,
  };
}

function kindOf(relation: Detection["relation"], a: Cite, b: Cite): Kind {
  if (relation === "repeated") return "restatement";
  if (relation === "done-but-open") return "closed-but-open";
  if ((a.file.role === "instruction") !== (b.file.role === "instruction")) return "instruction-conflict";
  return relation === "opposed" ? "contradiction" : "disagreement";
}

/** Undefined when a quote is not in its file, or a side is missing. */
export function toConflict(detection: Detection, sections: readonly Section[], model: string): Result | undefined {
  const sides = [detection.one, detection.other].map((places) =>
    places.slice(0, MAX_PLACES_A_SIDE).map((place) => citeOf(place, sections)),
  );
  const [one = [], other = []] = sides.map((side) => side.filter((cite) => cite !== undefined));
  const [[a], [b]] = [one, other];
  if (!a || !b || sides.flat().includes(undefined) || onSameLine(a, b)) return undefined;
  const isOwn = ({ file }: Cite): boolean => sections.some(({ source, foreign }) => source === file && !foreign);
  if (!isOwn(a) && !isOwn(b)) return undefined;
  const kind = kindOf(detection.relation, a, b);
  // The first receipt is the line to edit: this project's, and a note's before an instruction's.
  const swap =
    !isOwn(a) ||
    (isOwn(b) && kind !== "closed-but-open" && a.file.role === "instruction" && b.file.role !== "instruction");
  const result = resultOf(kind, detection, swap ? [b, a] : [a, b], model);
  return {
    ...result,
    cites: uniqueBy([...result.cites, ...one, ...other], ({ file, within }) => `${within.start} ${file.path}`),
  };
}

export function toRefuted(
  refutation: Refutation,
  sections: readonly Section[],
  code: readonly CodeExcerpt[],
  model: string,
): Result | undefined {
  const cite = citeOf(refutation.claim, sections);
  const found = locate(refutation.code, code);
  if (!cite || !found) return undefined;
  const proof = [codeReceipt(found.passage.file, found.passage.source.text, found.span)];
  return { ...resultOf("stale", refutation, [cite], model), proof };
}

/** Whether `known` already rests on the lines that `result` sets against each other. */
export function repeats(result: Result, known: Result): boolean {
  const isCovered = (cite: Cite): boolean => known.cites.some((other) => onSameLine(cite, other));
  return result.cites.slice(0, 2).every(isCovered);
}
