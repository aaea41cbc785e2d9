import type { TrendWeek } from "@pilecheck/server/api";
import { expect, test } from "vitest";
import { describeChange, mondayOf, toSlots } from "../../src/trends/weeks.ts";

function week(name: string, red: number, yellow = 0): TrendWeek {
  return { week: name, red, yellow, bytes: 100, origin: "run" };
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
  const slots = toSlots([week("2026-W52", 3), week("2027-W01", 0)], Date.parse("2027-01-17T23:59:00Z"));
  expect(slots).toHaveLength(12);
  expect(slots.slice(-5).map(({ red }) => red)).toEqual([null, 3, null, 0, null]);
});

test("the chart reaches back to the first week with data", () => {
  const slots = toSlots([week("2026-W01", 2)], Date.parse("2026-05-11"));
  expect([slots.length, slots[0]?.red]).toEqual([20, 2]);
});

test.each([
  [[week("2026-W31", 1)], undefined],
  [[week("2026-W31", 1), week("2026-W34", 1, 2)], "Up 2 since the week of Jul 27"],
  [[week("2026-W31", 4), week("2026-W32", 1, 2)], "Down 1 since the week of Jul 27"],
  [[week("2026-W31", 3), week("2026-W32", 1, 2)], "Level since the week of Jul 27"],
])("the change is measured from the audited week before (%#)", (weeks, sentence) => {
  expect(describeChange(weeks)).toBe(sentence);
});
