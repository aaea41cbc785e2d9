import type { Receipt } from "@pilecheck/server/api";
import { expect, test } from "vitest";
import { markedLines, placeOf } from "../../src/findings/receipts.ts";

const POSITION = { line: 8, column: 1, endLine: 8, endColumn: 4 };
const NOTE: Receipt = { source: "note", file: "MEMORY.md", ...POSITION, quote: "Use\nnpm here.", mark: [4, 7] };

function drawn(...args: Parameters<typeof markedLines>): string[] {
  return markedLines(...args).map(
    ({ number, before, marked, after }) => `${number ?? "-"} ${before}${marked && `[${marked}]`}${after}`,
  );
}

test("a mark runs across lines, and blank lines at the edges are left out", () => {
  const excerpt = { firstLine: 5, text: "\nabove\nnever use\nnpm here\n\nbelow\n", mark: [13, 20] as [number, number] };
  expect(drawn(NOTE, excerpt)).toEqual(["6 above", "7 never [use]", "8 [npm] here", "9 ", "10 below"]);
});

test("carriage returns neither show nor shift the mark", () => {
  expect(drawn(NOTE, { firstLine: 1, text: "one\r\ntwo three\r\n", mark: [9, 14] })).toEqual([
    "1 one",
    "2 two [three]",
  ]);
});

test("a hidden character is spelled out without shifting the mark", () => {
  expect(drawn(NOTE, { firstLine: 1, text: "a\u200b npm", mark: [3, 6] })).toEqual(["1 a‹U+200B› [npm]"]);
});

test("without an excerpt the quote is numbered from the marked line", () => {
  expect(drawn(NOTE, null)).toEqual(["7 Use", "8 [npm] here."]);
});

test("evidence with no position has no line numbers", () => {
  const folder: Receipt = { source: "code", file: "src", quote: "main.ts" };
  const commit: Receipt = { source: "git", commit: "1a2b3c4d5e", date: "2026-03-01", quote: "a → b" };
  expect([drawn(folder, null), drawn(commit, null)]).toEqual([["- main.ts"], ["- a → b"]]);
  expect([NOTE, folder, commit].map(placeOf)).toEqual(["MEMORY.md:8", "src", "1a2b3c4 · 2026-03-01"]);
});
