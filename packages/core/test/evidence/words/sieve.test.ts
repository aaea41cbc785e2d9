import fc from "fast-check";
import { expect, test } from "vitest";
import { rememberingSieve, sieveFor } from "../../../src/evidence/words/sieve.ts";

const passed = (words, text) => sieveFor(words, (word) => word)(new TextEncoder().encode(text));

test("it passes other spellings, and no longer names", () => {
  expect(passed(["loadInvoice", "x-trace-id", "cart"], "LOAD_INVOICE(x-trace-id, carts)")).toEqual([
    "loadInvoice",
    "x-trace-id",
  ]);
});

test("it passes any run of the parts between hyphens, also at the end of a file", () => {
  expect(passed(["mail", "sendMail", "fast-send", "ail"], "a-fast-send-mail")).toEqual([
    "fast-send",
    "mail",
    "sendMail",
  ]);
});

test("a place can be turned down", () => {
  const sieve = sieveFor(["fare", "berth"], String, (_word, _bytes, end) => end > "fare berth".length);
  expect(sieve(Buffer.from("fare berth fare;"))).toEqual(["fare"]);
});

test("what is remembered of a file answers for fewer words, and not for others", () => {
  const bytes = Buffer.from("fare berth cabin");
  expect(rememberingSieve(["fare", "berth"])(bytes)).toEqual(["fare", "berth"]);
  expect(rememberingSieve(["berth"])(bytes)).toEqual(["berth"]);
  expect(rememberingSieve(["berth", "cabin"])(bytes)).toEqual(["berth", "cabin"]);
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
