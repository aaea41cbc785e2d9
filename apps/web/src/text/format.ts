// The page is in English, so its numbers and dates are too.
const LOCALE = "en-US";
const MINUTE_MS = 60_000;
export const DAY_MS = 86_400_000;

export function formatCount(count: number): string {
  return count.toLocaleString(LOCALE);
}

export function plural(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function formatBytes(bytes: number): string {
  return bytes < 1000 ? `${bytes} B` : `${(bytes / 1000).toLocaleString(LOCALE, { maximumFractionDigits: 1 })} KB`;
}

/** Null stands for a share of nothing. */
export function formatShare(share: number | null): string {
  return share?.toLocaleString(LOCALE, { style: "percent", maximumFractionDigits: 1 }) ?? "–";
}

export function formatDay(time: string | number, timeZone?: string): string {
  return new Date(time).toLocaleDateString(LOCALE, { month: "short", day: "numeric", timeZone });
}

export function formatMoment(time: string): string {
  return new Date(time).toLocaleString(LOCALE, { dateStyle: "medium", timeStyle: "short" });
}

const UNITS = [
  ["year", 365 * DAY_MS],
  ["month", 30 * DAY_MS],
  ["week", 7 * DAY_MS],
  ["day", DAY_MS],
  ["hour", 60 * MINUTE_MS],
  ["minute", MINUTE_MS],
] as const;

export function formatAge(time: string, now: number): string {
  const age = now - Date.parse(time);
  const unit = UNITS.find(([, length]) => age >= length);
  return unit ? `${plural(Math.floor(age / unit[1]), unit[0])} ago` : "just now";
}
