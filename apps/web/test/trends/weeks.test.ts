import type { WeekPoint } from "@pilecheck/server/api";
import { expect, test } from "vitest";
import { describeChange, mondayOf, toSlots } from "../../src/trends/weeks.ts";

function week(name: string, red: number, yellow = 0, checksChanged = false): WeekPoint {
  const rest = { bytes: 100, files: 1, commit: null, byKind: {}, opened: null, fixed: null };
  return { week: name, red, yellow, origin: "run", checksChanged, ...rest };
}

test.each([
  ["2026-W01", "2025-12-29"],
  ["2026-W31", "2026-07-27"],
  ["2026-W53", "2026-12-28"],
  ["2027-W01", "2027-01-04"],
])("%s begins on %s", (name, day) => {
  expect(mondayOf(name)).toBe(Date.parse(day));
});

test("a week with no audit is a gap and a clean one is a zero, across the turn of a year", () => {
  const slots = toSlots([week("2026-W52", 3), week("2027-W01", 0)], 5, Date.parse("2027-01-17T23:59:00Z"));
  expect(slots.map(({ point }) => point?.red)).toEqual([undefined, 3, undefined, 0, undefined]);
});

test.each([
  [[week("2026-W31", 1)], undefined],
  [[week("2026-W31", 1), week("2026-W34", 1, 2)], "Up 2 since the week of Jul 27"],
  [[week("2026-W31", 4), week("2026-W32", 1, 2)], "Down 1 since last week"],
  [[week("2026-W31", 3), week("2026-W32", 1, 2)], "Level since last week"],
  [[week("2026-W31", 3), week("2026-W32", 9, 2, true)], "The checks have changed since last week"],
])("the change is measured from the audited week before, like with like (%#)", (weeks, sentence) => {
  expect(describeChange(weeks)).toBe(sentence);
});
