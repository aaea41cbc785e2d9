import fc from "fast-check";
import { expect, test } from "vitest";
import { Pattern } from "../../src/text/pattern.ts";

const SOURCES = [
  String.raw`[@\p{L}](?:[\p{L}\p{N}_.-]{0,8}[\p{L}\p{N}])?`,
  String.raw`[^\p{L}]{2}\p{Lu}\p{Ll}`,
  String.raw`\[\p{L}+\]|[\]\p{N}]`,
  String.raw`\p{L}[\p{L}\p{M}]*|\p{Extended_Pictographic}`,
  String.raw`\\p\{L\}|\P{L}`,
];
const texts = fc.string({ unit: fc.constantFrom(..."aZk7 _@.-[]\\—→🚧\ufe0f\u0301é\u212a٣語"), maxLength: 6 });

test.each(SOURCES.flatMap((source) => ["gu", "giu"].map((flags) => [source, flags])))(
  "/%s/%s matches as the regular expression does",
  (source, flags) => {
    const [pattern, expression] = [new Pattern(source, flags), new RegExp(source, flags)];
    fc.assert(
      fc.property(texts, (text) => {
        expect([...text.matchAll(pattern.for(text))]).toEqual([...text.matchAll(expression)]);
      }),
      { seed: 1, numRuns: 300 },
    );
  },
);

test("only other letters and digits need the costly expression", () => {
  const pattern = new Pattern(String.raw`\p{L}`, "u");
  expect(pattern.for("⚠️ a → b").source).toBe("[A-Za-z]");
  expect(pattern.for("café").source).toBe(String.raw`\p{L}`);
});
