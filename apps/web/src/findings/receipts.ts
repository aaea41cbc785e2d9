import type { Excerpt, Receipt } from "@pilecheck/server/api";
import { revealInvisible } from "../text/invisible.ts";

export interface MarkedLine {
  /** Its offset in the text, which tells it from its neighbours. */
  start: number;
  number: number | undefined;
  before: string;
  marked: string;
  after: string;
}

export function isPile(receipt: Receipt): boolean {
  return receipt.source === "instruction" || receipt.source === "note";
}

export function placeOf(receipt: Receipt): string {
  if (receipt.source === "git") return [receipt.commit.slice(0, 7), receipt.date].filter(Boolean).join(" · ");
  return revealInvisible(receipt.line === undefined ? receipt.file : `${receipt.file}:${receipt.line}`);
}

/** A receipt's excerpt, or else its bare quote, as lines that are cut where the disputed words begin and end. */
export function markedLines(receipt: Receipt, excerpt: Excerpt | null): MarkedLine[] {
  if (excerpt) return cutLines(excerpt.text, excerpt.mark, excerpt.firstLine);
  if (receipt.source === "git") return cutLines(receipt.quote, [0, 0]);

  const mark = receipt.mark ?? [0, 0];
  // The position is that of the mark, which may lie some lines into the quote.
  const linesAbove = receipt.quote.slice(0, mark[0]).split("\n").length - 1;
  return cutLines(receipt.quote, mark, receipt.line === undefined ? undefined : receipt.line - linesAbove);
}

function cutLines(text: string, [from, to]: [number, number], firstLine?: number): MarkedLine[] {
  let next = 0;
  const lines = text.split("\n").map((raw, index) => {
    const start = next;
    next += raw.length + 1;
    const line = raw.replace(/\r$/, "");
    const markStart = Math.max(from - start, 0);
    const markEnd = Math.max(to - start, markStart);
    return {
      start,
      number: firstLine === undefined ? undefined : firstLine + index,
      before: revealInvisible(line.slice(0, markStart)),
      marked: revealInvisible(line.slice(markStart, markEnd)),
      after: revealInvisible(line.slice(markEnd)),
    };
  });
  return lines.slice(lines.findIndex(hasText), lines.findLastIndex(hasText) + 1);
}

function hasText({ before, marked, after }: MarkedLine): boolean {
  return marked !== "" || `${before}${after}`.trim() !== "";
}
