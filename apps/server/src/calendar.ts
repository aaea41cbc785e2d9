const DAY_MS = 86_400_000;

export function addDays(date: Date, days: number): Date {
  return new Date(date.getTime() + days * DAY_MS);
}

/** The ISO 8601 week in UTC, as 2026-W31. Weeks sort as their names do. */
export function weekOf(date: Date): string {
  // A week belongs to the year of its Thursday.
  const thursday = addDays(date, 4 - (date.getUTCDay() || 7));
  const year = thursday.getUTCFullYear();
  const week = Math.floor((thursday.getTime() - Date.UTC(year, 0, 1)) / (7 * DAY_MS)) + 1;
  return `${year}-W${String(week).padStart(2, "0")}`;
}

/** The oldest of so many weeks, of which the last holds the date. */
export function firstOfWeeks(count: number, date: Date): string {
  return weekOf(addDays(date, -7 * (count - 1)));
}

/** The first moment after the UTC week that holds the date. */
export function endOfWeek(date: Date): Date {
  const midnight = new Date(Math.floor(date.getTime() / DAY_MS) * DAY_MS);
  return addDays(midnight, 8 - (date.getUTCDay() || 7));
}
