import { expect, test } from "vitest";
import { allMatches } from "../../src/text/matches.ts";

test.each([/\w+/g, /(?<digit>\d)/dg, /\d*/gu, /none/g])("%s matches as with matchAll, time after time", (pattern) => {
  const text = "12 apples 🍎 3";
  const expected = [...text.matchAll(pattern)];
  expect([allMatches(text, pattern), allMatches(text, pattern)]).toEqual([expected, expected]);
  expect(pattern.lastIndex).toBe(0);
});

test("an expression that is not global is refused", () => {
  expect(() => allMatches("a", /a/)).toThrow("needs the g flag");
});
