import type { TrendWeek } from "@pilecheck/server/api";
import { DAY_MS, formatCount, formatDay } from "../text/format.ts";

const WEEK_MS = 7 * DAY_MS;
const FEWEST_SLOTS = 12;

/** A week on a chart. One with no audit has no counts: it is a gap, not a zero. */
export interface Slot {
  monday: number;
  red: number | null;
  yellow: number | null;
}

function mondayBefore(time: number): number {
  const daysSinceMonday = (new Date(time).getUTCDay() + 6) % 7;
  return (Math.floor(time / DAY_MS) - daysSinceMonday) * DAY_MS;
}

/** When an ISO week such as 2026-W31 begins. The first week of a year is the one that holds 4 January. */
export function mondayOf(week: string): number {
  const [year = 0, number = 1] = week.split("-W").map(Number);
  return mondayBefore(Date.UTC(year, 0, 4)) + (number - 1) * WEEK_MS;
}

export function formatMonday(monday: number): string {
  return formatDay(monday, "UTC");
}

/** Every week from the first with data to the present, and enough before it that one bar does not fill the chart. */
export function toSlots(weeks: TrendWeek[], now: number): Slot[] {
  const byMonday = new Map(weeks.map((week) => [mondayOf(week.week), week]));
  const last = Math.max(mondayBefore(now), ...byMonday.keys());
  const first = Math.min(last - (FEWEST_SLOTS - 1) * WEEK_MS, ...byMonday.keys());
  return Array.from({ length: (last - first) / WEEK_MS + 1 }, (_, index) => {
    const monday = first + index * WEEK_MS;
    const week = byMonday.get(monday);
    return { monday, red: week?.red ?? null, yellow: week?.yellow ?? null };
  });
}

/** How the newest week's drift compares with the audited week before it, if there is one. */
export function describeChange(weeks: TrendWeek[]): string | undefined {
  const [before, latest] = weeks.slice(-2);
  if (!before || !latest) return undefined;
  const change = latest.red + latest.yellow - before.red - before.yellow;
  const direction = change === 0 ? "Level" : `${change > 0 ? "Up" : "Down"} ${formatCount(Math.abs(change))}`;
  return `${direction} since the week of ${formatMonday(mondayOf(before.week))}`;
}
