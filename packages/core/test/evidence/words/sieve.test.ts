import fc from "fast-check";
import { expect, test } from "vitest";
import { sieveFor } from "../../../src/evidence/words/sieve.ts";

const passed = (words, text) => sieveFor(words, (word) => word)(new TextEncoder().encode(text));

test("it passes other spellings, and no longer names", () => {
  expect(passed(["loadInvoice", "x-trace-id", "cart"], "LOAD_INVOICE(x-trace-id, carts)")).toEqual([
    "loadInvoice",
    "x-trace-id",
  ]);
});

test("it misses no word that stands between punctuation", () => {
  const word = fc.stringMatching(/^[A-Za-z]\w{0,20}$/);
  const gap = fc.constantFrom(" ", "\n", ".", "-", "é", "(");
  fc.assert(
    fc.property(word, fc.string(), gap, (wanted, other, between) =>
      passed([wanted], other + between + wanted).includes(wanted),
    ),
    { seed: 1 },
  );
});
