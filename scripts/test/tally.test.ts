import { expect, test } from "vitest";
import { NOTHING, settle, summarise, tallyPlaywright, tallyVitest } from "../lib/tally.mjs";

const GOOD = { passed: 3, failed: 0, skipped: 0 };

function file(status: string, ...tests: string[]) {
  return { status, assertionResults: tests.map((result) => ({ status: result })) };
}

test("a unit test file that cannot be loaded is a failure", () => {
  const testResults = [file("passed", "passed", "todo"), file("failed", "passed", "failed"), file("failed")];
  expect(tallyVitest({ testResults })).toEqual({ passed: 2, failed: 2, skipped: 1 });
});

test("a flaky browser test is a failure", () => {
  const stats = { expected: 4, unexpected: 1, flaky: 1, skipped: 3 };
  expect(tallyPlaywright({ stats })).toEqual({ passed: 4, failed: 2, skipped: 3 });
});

test("a runner that crashed or ran nothing is one failure", () => {
  expect(settle(GOOD, true).failed).toBe(0);
  expect(settle(GOOD, false).failed).toBe(1);
  expect(settle(NOTHING, true).failed).toBe(1);
  expect(settle({ ...GOOD, failed: 2 }, false).failed).toBe(2);
});

test.each([
  [true, GOOD, true, ["6 passed, 0 failed"]],
  [false, GOOD, false, ["lint failed", "6 passed, 0 failed"]],
  [true, { ...GOOD, failed: 2 }, false, ["browser failed", "6 passed, 2 failed"]],
  [true, { ...GOOD, skipped: 1 }, false, ["browser: 1 did not run", "6 passed, 0 failed"]],
])("the summary with lint %s and browser tests %j", (lint, browser, ok, lines) => {
  expect(summarise({ lint }, { unit: GOOD, browser })).toEqual({ ok, lines });
});
