import { expect, test } from "vitest";
import { findingsBy } from "../support/checks.ts";

test.each([
  ["Cache eviction: TBD", ["info: TBD"]],
  ["The region is to be decided.", ["info: to be decided"]],
  ["- Fix the flaky upload test later.", ["info: later"]],
  ["The importer is slow; we will optimise it later.", ["info: later"]],
  ["Cache eviction: TBD by 2026-09-01", []],
  ["Fix the flaky upload test later (#41).", []],
  ["- After the launch:\n  - add rate limits later", []],
  ["- [x] Add rate limits later.", []],
  ["Use Node 20 or later.", []],
  ["We can add a cache later.", []],
  ["Never leave a TBD in a plan.", []],
  ['The page says "Try again later".', []],
  ["Log issues that are deferred for later in the backlog.", []],
  ["`docs/gaps.md`: list the issues deferred for later", []],
  ["## 2026-01-05\n\nWe will add rate limits later.", []],
])("%j gives %j", async (text, findings) => {
  expect(await findingsBy("open-deferral", { "CLAUDE.md": text })).toEqual(findings);
});
