import { expect, test } from "vitest";
import { splitAtChange } from "../../src/review/word-change.ts";

test.each([
  ["Edit src/cart.ts now", "Edit src/cards.ts now", ["Edit src/", "cart", ".ts now"]],
  ["a a", "a a a", ["a a", "", ""]],
  ["", "new", ["", "", ""]],
])("%j against %j marks whole words", (line, other, parts) => {
  expect(splitAtChange(line, other)).toEqual(parts);
});
