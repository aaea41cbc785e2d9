import { expect, test } from "vitest";
import { memoizeText } from "../../src/text/memoize-text.ts";

test("each text is computed once, even when it gives nothing", () => {
  const asked: string[] = [];
  const digitIn = memoizeText((text) => {
    asked.push(text);
    return /\d/.exec(text)?.[0];
  });
  expect(["a1", "b", "a1", "b"].map(digitIn)).toEqual(["1", undefined, "1", undefined]);
  expect(asked).toEqual(["a1", "b"]);
});

test("a long-lived process does not keep every text", () => {
  let calls = 0;
  const counted = memoizeText(() => ++calls);
  for (let number = 0; number < 100_000; number += 1) counted(String(number));
  expect(counted("0")).toBe(100_001);
});
