import { expect, test } from "vitest";
import { shownRange, textLines } from "../../src/context/text-lines.ts";

test("a line that is cut midway comes as two pieces with one number", () => {
  const lines = textLines([
    { fate: "loaded", line: 1, text: "a\nb" },
    { fate: "lost", line: 2, text: "c\nd\n" },
  ]);
  expect(lines.map(({ number, fate, text }) => `${number} ${fate} ${text}`)).toEqual([
    "1 loaded a",
    "2 loaded b",
    "2 lost c",
    "3 lost d",
  ]);
});

test("of a long file the lines around the cut are drawn, or else the first", () => {
  const loaded = { fate: "loaded", line: 1, text: "a\n".repeat(50) };
  expect(shownRange(textLines([loaded, { fate: "lost", line: 51, text: "b\n".repeat(50) }]), 10)).toEqual([45, 55]);
  expect(shownRange(textLines([loaded]), 10)).toEqual([0, 10]);
});
