import fc from "fast-check";
import { expect, test } from "vitest";
import { parseConfig } from "../../src/config/parse-config.ts";
import { projectConfigSchema } from "../../src/config/schema.ts";
import { InputError } from "../../src/errors.ts";
import { findDate } from "../../src/parse/dates.ts";
import { documentOf } from "../../src/parse/document.ts";
import { withPlainCharacters } from "../../src/parse/plain-characters.ts";
import { decode } from "../../src/text/decode.ts";
import { decodeBytes, encode } from "../../src/text/encoding.ts";
import { CODE, PILE, SETTINGS } from "../support/faulty-pile.ts";
import { reportOf } from "../support/pile.ts";

const seed = 11;

const SIGNS = [..."\n\n\n \t`*_[]()<>|#-\\/.:@{}\"'•’\u00a0\u0301\u2028é語🙂"];
const PIECES = [
  "\r\n",
  "\n\n",
  "\n- ",
  "\n  - ",
  "\n> ",
  "\n```",
  "\n```sh\n",
  "\n---\n",
  "<!--",
  "-->",
  "\n|-|-|\n",
  "\n## ",
];
const noise = fc.array(fc.constantFrom(...SIGNS, ...PIECES), { maxLength: 4 }).map((all) => all.join(""));

/** The text with a few stretches replaced by noise, so that much of it still makes claims. */
function damaged(text) {
  const cut = fc.tuple(fc.noBias(fc.nat(text.length)), fc.nat(3), noise);
  return fc.array(cut, { maxLength: 2 + Math.floor(text.length / 60), size: "max" }).map((cuts) => {
    const signs = [...text];
    for (const [at, length, fresh] of cuts) signs.splice(at, length, fresh);
    return signs.join("");
  });
}

const damagedFiles = (files) =>
  fc.record(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, damaged(text)])));

test("any bytes decode, and encode back to themselves", () => {
  const marks = fc.constantFrom([], [0xff, 0xfe], [0xfe, 0xff], [0xef, 0xbb, 0xbf], [0x61, 0, 0x62, 0]);
  const holds = (mark, rest) => {
    const bytes = Buffer.from([...mark, ...rest]);
    const { label, markLength, raw } = decodeBytes(bytes);
    expect(Buffer.from(encode(raw, label))).toEqual(bytes.subarray(markLength));
  };
  fc.assert(fc.property(marks, fc.uint8Array(), holds), { seed, numRuns: 500 });
});

test("every statement lies where it says, in order", () => {
  const holds = (saved) => {
    const text = decode(Buffer.from(saved));
    const plain = withPlainCharacters(text);
    expect(plain).toHaveLength(text.length);
    let done = 0;
    for (const { start, end, text: words } of documentOf({ text }).statements) {
      expect([start >= done, end <= text.length, words.length]).toEqual([true, true, end - start]);
      expect(words.split("").every((sign, at) => sign === " " || sign === plain[start + at])).toBe(true);
      done = end;
    }
  };
  fc.assert(fc.property(damaged(PILE["CLAUDE.md"]), holds), { seed, numRuns: 200 });
});

test("no check fails on damaged files, and every receipt is verbatim", async () => {
  let receiptsSeen = 0;
  const holds = async (changed) => {
    const files = { ...SETTINGS, ...changed };
    const { status, skipped, findings } = await reportOf(files);
    expect(status, JSON.stringify(skipped)).toBe("ok");
    const receipts = findings.flatMap((finding) => finding.receipts).filter(({ mark }) => mark);
    for (const { file, line, column, endLine, endColumn, quote, mark } of receipts) {
      const lines = decode(Buffer.from(files[file]))
        .split("\n")
        .slice(line - 1, endLine);
      const whole = lines.join("\n");
      expect(whole).toContain(quote);
      expect(quote.slice(...mark)).toBe(whole.slice(column - 1, whole.length - lines.at(-1).length + endColumn - 1));
    }
    receiptsSeen += receipts.length;
  };
  const files = damagedFiles({ ...CODE, ...PILE, ".claude/settings.json": SETTINGS[".claude/settings.json"] });
  await fc.assert(fc.asyncProperty(files, holds), { seed, numRuns: 30 });
  expect(receiptsSeen).toBeGreaterThan(300);
});

test("a damaged configuration is read, or refused with its name", () => {
  const holds = (text) => {
    try {
      expect(parseConfig(projectConfigSchema, text, "config.json")).toBeTypeOf("object");
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
      expect(error.message).toMatch(/^config\.json /);
    }
  };
  fc.assert(fc.property(damaged(SETTINGS["pilecheck.config.json"]), holds), { seed, numRuns: 300 });
});

test.each([
  ["27/05/2026", "2026-05-27"],
  ["5/27/2026", "2026-05-27"],
  ["5/5/2026", "2026-05-05"],
  ["4.5.2026", "2026-05-04"],
  ["04/05/2026", undefined],
])("%s is the date %s, since an order is never guessed", (text, date) => {
  expect(findDate(text)?.date).toBe(date);
});
