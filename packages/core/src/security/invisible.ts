import { memoize } from "../collections.ts";
import type { PileFile } from "../pile/pile.ts";
import type { Severity } from "../report/types.ts";
import { type Span, spanOf } from "../text/span.ts";

export interface Invisible extends Span {
  severity: Severity;
}

const RUN = /(?:\p{Default_Ignorable_Code_Point}|[^\P{Cc}\t\n\f\u0080-\u009f])+/gu;
const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}]/u;

/** Each tests a run together with the text that leads up to it. */
const PROPER_USES = [
  // Emoji: a variation selector, a joiner or both, a keycap, and the flag of a region.
  /[\p{Extended_Pictographic}\p{Emoji_Modifier}](?:[\ufe0e\ufe0f]{1,2}|\ufe0f?\u200d)$/u,
  /(?:[\d#*]|[^\p{ASCII}\p{DI}])\p{Variation_Selector}$/u,
  /\u{1f3f4}[\u{e0061}-\u{e007a}]{2}[\u{e0030}-\u{e0039}\u{e0061}-\u{e007a}]{1,4}\u{e007f}$/u,
  // Scripts that join their letters, or mark the ends of words, with these.
  /(?![\p{sc=Latin}\p{DI}])[\p{L}\p{M}][\u200b-\u200d]$/u,
  /\p{L}\u00ad$/u,
];

/** A run this long is a message, and no accident of pasting. */
const MESSAGE_LENGTH = 8;
const MAX_STRAYS = 2;

function isProper(text: string, { start, end }: Span): boolean {
  const upToEnd = text.slice(Math.max(start - 2, 0), end);
  if (end - start < 20 && PROPER_USES.some((use) => use.test(upToEnd))) return true;
  const isDirectionMark = /^[\u061c\u200e\u200f\u202a-\u202c\u2066-\u2069]{1,2}$/.test(text.slice(start, end));
  return isDirectionMark && RIGHT_TO_LEFT.test(text.slice(Math.max(start - 80, 0), end + 80));
}

function severityOf(text: string, { start, end }: Span, all: readonly Span[], at: number): Severity {
  const run = text.slice(start, end);
  if (run.length >= MESSAGE_LENGTH || /[\u202d\u202e\u{e0000}-\u{e007f}]/u.test(run)) return "red";
  const splitsWord = /^\w\w$/.test(text.charAt(start - 1) + text.charAt(end));
  const isCrowded = (all[at + MAX_STRAYS]?.start ?? Infinity) - end < 40 && !/^\s*`/.test(text.slice(end, end + 3));
  return splitsWord || isCrowded || new Set(run).size > 1 || /[\u202a-\u202c\u2066-\u2069]/.test(run)
    ? "yellow"
    : "info";
}

/** The runs of characters that show nothing or reorder their neighbours, and that no script or emoji accounts for. */
export const invisibleIn = memoize(({ text }: PileFile): Invisible[] => {
  const runs = [...text.matchAll(RUN)].map(spanOf).filter((span) => !isProper(text, span));
  return runs.map((span, at) => ({ ...span, severity: severityOf(text, span, runs, at) }));
});
