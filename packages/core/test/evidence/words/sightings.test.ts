import fc from "fast-check";
import { expect, test } from "vitest";
import { commentTest, withoutComments } from "../../../src/evidence/words/comments.ts";
import { declares } from "../../../src/evidence/words/declarations.ts";
import { maySuitAt } from "../../../src/evidence/words/sightings.ts";

test("an offset is in a comment where blanking the comments blanks it, in whatever order it is asked", () => {
  const piece = fc.constantFrom("x", " ", "\n", "//", "/*", "*/", '"', "`", "#");
  fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 20 }), fc.boolean(), (text, backwards) => {
      const [isInComment, code] = [commentTest("a.ts", text), withoutComments("a.ts", text)];
      const offsets = [...text.matchAll(/x/g)].map(({ index }) => index);
      for (const at of backwards ? offsets.reverse() : offsets) expect(isInComment(at)).toBe(code[at] === " ");
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  ["use(loadFare);", false],
  ["function LoadFare() {}", false],
  ["function loadFare() {}", true],
  ["x;\nfunction loadFare() {}\n", true],
  // Only decoding tells what these lines are.
  ["x;\r  loadFare() {\r", true],
  ["use(loadFare, 'é');", true],
])("whether the bytes of %j may declare loadFare: %s", (text, may) => {
  const end = text.toLowerCase().indexOf("loadfare") + "loadFare".length;
  expect(maySuitAt(Buffer.from(text), end, "loadFare", declares)).toBe(may);
});
