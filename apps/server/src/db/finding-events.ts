import { eq, inArray, sql } from "drizzle-orm";
import type { Covered } from "../findings/standing.ts";
import type { Action, Sighting } from "../findings/vocabulary.ts";
import type { Db } from "./open.ts";
import { type FindingEventRow, findingEvents } from "./tables/finding-events.ts";
import { findings } from "./tables/findings.ts";

export interface DecisionEvent extends Pick<FindingEventRow, "findingId" | "at" | "until" | "reason"> {
  event: Action;
  covered: Covered;
}

export interface SightingEvent extends Pick<FindingEventRow, "findingId" | "branchChanged"> {
  event: Sighting;
}

export function appendDecision(db: Db, decision: DecisionEvent): void {
  db.insert(findingEvents).values(decision).run();
}

export function appendSightings(
  db: Db,
  run: Pick<FindingEventRow, "runId" | "at" | "branch">,
  sightings: SightingEvent[],
): void {
  const insert = db
    .insert(findingEvents)
    .values({
      ...run,
      findingId: sql.placeholder("findingId"),
      event: sql.placeholder("event"),
      branchChanged: sql.placeholder("branchChanged"),
    })
    .prepare();
  for (const sighting of sightings) insert.run({ ...sighting });
}

/** Oldest first. */
export function selectEvents(db: Db, findingId: string): FindingEventRow[] {
  return db
    .select()
    .from(findingEvents)
    .where(eq(findingEvents.findingId, findingId))
    .orderBy(findingEvents.sequence)
    .all();
}

export function selectEventsByFinding(db: Db, owners: string[]): Map<string, FindingEventRow[]> {
  const owned = db.select({ id: findings.id }).from(findings).where(inArray(findings.owner, owners));
  const rows = db
    .select()
    .from(findingEvents)
    .where(inArray(findingEvents.findingId, owned))
    .orderBy(findingEvents.sequence);
  const byFinding = new Map<string, FindingEventRow[]>();
  for (const row of rows.all()) byFinding.set(row.findingId, [...(byFinding.get(row.findingId) ?? []), row]);
  return byFinding;
}
