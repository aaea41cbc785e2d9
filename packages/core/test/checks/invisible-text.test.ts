import { expect, test } from "vitest";
import { printable } from "../../src/text/printable.ts";
import { findingsBy } from "../support/checks.ts";
import { reportOf } from "../support/pile.ts";

test.each([
  ["Run \u202egnp.sh now.", "red", "\u202e"],
  ["Use tabs.\u{e0068}\u{e0069}", "red", "\u{e0068}\u{e0069}"],
  [`Fine 😀${"\ufe01\ufe02".repeat(5)}`, "red", "\ufe01\ufe02".repeat(5)],
  ["Deploy from ma\u200bin.", "yellow", "\u200b"],
  ["Deploy from ma\u200din.", "yellow", "\u200d"],
  ["Only \u2066admins may.", "yellow", "\u2066"],
  ["Pasted\u200b\u200b\u200b thrice.", "info", "\u200b\u200b\u200b"],
  ["Bits\u200b\u200c\u200b here.", "yellow", "\u200b\u200c\u200b"],
  ["Pasted\u200b from a page.", "info", "\u200b"],
])("case %# is reported, and shown visibly", async (text, severity, marked) => {
  expect(await findingsBy("invisible-text", { "CLAUDE.md": text })).toEqual([`${severity}: ${marked}`]);
  expect(printable(text)).not.toContain(marked);
});

test.each([
  "\ufeff# Rules",
  "👨\u200d👩\u200d👧 ❤\ufe0f\u200d🔥 🧑🏽\u200d💻 ⚠\ufe0f 1\ufe0f\u20e3",
  "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}",
  "می\u200cخواهم",
  "שלום\u200f (hello)",
  "Donau\u00addampfer",
])("%j is proper", async (text) => {
  expect(await findingsBy("invisible-text", { "CLAUDE.md": text })).toEqual([]);
});

test("a file has one finding, which names the characters", async () => {
  const { findings } = await reportOf({ "CLAUDE.md": "a\u200bb\n\nc\u202ed" });
  expect(findings.map(({ message }) => message)).toEqual([
    "CLAUDE.md has 2 invisible or direction-changing characters: U+202E and U+200B",
  ]);
});
