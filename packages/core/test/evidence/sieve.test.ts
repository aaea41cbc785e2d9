import { expect, test } from "vitest";
import { rememberingSieve, sieveFor } from "../../src/evidence/words/sieve.ts";

test("the sieve finds a word in any spelling, as a part between hyphens and at the end of a file", () => {
  const sieve = sieveFor(["loadInvoice", "mail", "tail", "voice"], (word) => word);
  expect(sieve(Buffer.from("LOAD_INVOICE(send-mail); tail"))).toEqual(["loadInvoice", "mail", "tail"]);
});

test("what is remembered of a file answers for fewer words, and not for others", () => {
  const bytes = Buffer.from("fare berth cabin");
  expect(rememberingSieve(["fare", "berth"])(bytes)).toEqual(["fare", "berth"]);
  expect(rememberingSieve(["berth"])(bytes)).toEqual(["berth"]);
  expect(rememberingSieve(["berth", "cabin"])(bytes)).toEqual(["berth", "cabin"]);
});
