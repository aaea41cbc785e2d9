import { and, eq, inArray, lte, max } from "drizzle-orm";
import type { Db } from "./open.ts";
import { told } from "./tables/automation.ts";
import { findingEvents } from "./tables/finding-events.ts";

export function selectTold(db: Db, audience: string): Set<string> {
  const rows = db.select({ key: told.key }).from(told).where(eq(told.audience, audience)).all();
  return new Set(rows.map(({ key }) => key));
}

export function insertTold(db: Db, audience: string, keys: string[], now: Date): void {
  for (const key of keys) db.insert(told).values({ audience, key, at: now.toISOString() }).onConflictDoNothing().run();
}

/** What a wrong clock stamped with the future does not count. */
export function selectLastToldAt(db: Db, audience: string, now: Date): string | undefined {
  const past = and(eq(told.audience, audience), lte(told.at, now.toISOString()));
  return (
    db
      .select({ at: max(told.at) })
      .from(told)
      .where(past)
      .get()?.at ?? undefined
  );
}

/** For each finding, the last event after which it is news when open. The end of a snooze leaves no event of its own. */
export function selectArrivals(db: Db): Map<string, number | null> {
  const rows = db
    .select({ id: findingEvents.findingId, sequence: max(findingEvents.sequence) })
    .from(findingEvents)
    .where(inArray(findingEvents.event, ["found", "regressed", "reopened", "snooze"]))
    .groupBy(findingEvents.findingId)
    .all();
  return new Map(rows.map(({ id, sequence }) => [id, sequence]));
}
