import { expect, test } from "vitest";
import { addDays } from "../../src/calendar.ts";
import { adviceOn, judgementOf } from "../../src/findings/track-record.ts";

test.each([
  ["shadow", 14, 30, 1, "promote"],
  ["shadow", 14, 40, 2, "promote"],
  ["shadow", 13.9, 30, 0, null],
  ["shadow", 14, 29, 0, null],
  ["shadow", 14, 30, 2, null],
  ["on", 14, 30, 0, null],
  ["on", 1, 30, 3, null],
  ["on", 1, 30, 4, "warn"],
  ["shadow", 14, 30, 4, "warn"],
  ["on", 0, 0, 0, null],
])("%s for %d days with %d decisions and %d wrong: %s", (level, days, decisions, wrong, advice) => {
  const since = new Date("2026-07-01");
  expect(adviceOn(level, { decisions, wrong, since: since.toISOString() }, addDays(since, days))).toBe(advice);
});

test.each([
  ["accept", null, "right"],
  ["reject", "Intended: a sample", "right"],
  ["reject", "Wrong: it is generated", "wrong"],
  ["reject", null, "wrong"],
  ["snooze", null, null],
  ["reopen", null, null],
])("%s for the reason %j counts as %s", (event, reason, judgement) => {
  expect(judgementOf({ event, reason })).toBe(judgement);
});
