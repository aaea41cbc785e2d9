import { readFileSync } from "node:fs";
import { CHECKS } from "@pilecheck/core/checks/index";
import { expect, test } from "vitest";
import { explanationOf } from "../../src/cli/explanation.ts";

test("a check is explained in the words of the manual", () => {
  const text = explanationOf("dead-path");
  expect(text).toMatch(/^### dead-path\n[\s\S]+Reported:[\s\S]+Not reported:/);
  expect(readFileSync(new URL("../../../../docs/checks.md", import.meta.url), "utf8")).toContain(text);
});

test("with no id, every check is listed once", () => {
  const listed = explanationOf(undefined).match(/(?<=^ {2}).+/gm);
  expect(listed?.sort()).toEqual(CHECKS.map(({ id }) => id).sort());
});

test("an example's invisible characters are shown", () => {
  expect(explanationOf("invisible-text")).toContain("ma\\u200bin");
});

test("an unknown id is named, with the way to the list", () => {
  expect(() => explanationOf("dead-pat")).toThrow(/no check named "dead-pat".* explain$/);
});
