import type { Series, WeekPoint } from "@pilecheck/server/api";
import { DAY_MS, formatCount, formatDay } from "../text/format.ts";

const WEEK_MS = 7 * DAY_MS;

export const ORIGIN_WORDING: Record<Series["origin"], { label: string; meaning: string }> = {
  git: { label: "Committed files", meaning: "The commit that was current at the end of each week" },
  run: { label: "Everything", meaning: "The last audit of each week, with the notes outside git" },
};

/** A week on a chart. One with no point is a gap, not a zero. */
export interface Slot {
  monday: number;
  point: WeekPoint | undefined;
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

export function formatWeek(week: string): string {
  return formatMonday(mondayOf(week));
}

export function driftOf({ red, yellow }: Pick<WeekPoint, "red" | "yellow">): number {
  return red + yellow;
}

/** This many weeks, up to the present one. */
export function toSlots(points: WeekPoint[], count: number, now: number): Slot[] {
  const byMonday = new Map(points.map((point) => [mondayOf(point.week), point]));
  const last = Math.max(mondayBefore(now), ...byMonday.keys());
  return Array.from({ length: count }, (_, index) => {
    const monday = last - (count - 1 - index) * WEEK_MS;
    return { monday, point: byMonday.get(monday) };
  });
}

/** How the newest week's drift compares with the audited week before it, if the same checks saw both. */
export function describeChange(points: WeekPoint[]): string | undefined {
  const [before, latest] = points.slice(-2);
  if (!before || !latest) return undefined;
  const isLastWeek = mondayOf(latest.week) - mondayOf(before.week) === WEEK_MS;
  const since = isLastWeek ? "last week" : `the week of ${formatWeek(before.week)}`;
  if (latest.checksChanged) return `The checks have changed since ${since}`;
  const change = driftOf(latest) - driftOf(before);
  return `${change === 0 ? "Level" : `${change > 0 ? "Up" : "Down"} ${formatCount(Math.abs(change))}`} since ${since}`;
}
