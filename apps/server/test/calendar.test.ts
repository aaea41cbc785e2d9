import { expect, test } from "vitest";
import { weekOf } from "../src/calendar.ts";

test.each([
  ["2026-07-27T00:00:00Z", "2026-W31"],
  ["2026-07-26T23:59:59Z", "2026-W30"],
  ["2026-07-27T01:00:00+02:00", "2026-W30"],
  ["2025-12-29T00:00:00Z", "2026-W01"],
  ["2027-01-03T23:59:59Z", "2026-W53"],
  ["2027-01-04T00:00:00Z", "2027-W01"],
  ["2021-01-07T23:59:59Z", "2021-W01"],
])("%s lies in %s", (time, week) => {
  expect(weekOf(new Date(time))).toBe(week);
});
