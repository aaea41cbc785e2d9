import { groupBy } from "@pilecheck/core/collections";
import { eq, inArray, type SQL, sql } from "drizzle-orm";
import type { Covered } from "../findings/standing.ts";
import type { Action, Sighting } from "../findings/vocabulary.ts";
import { isAmong, placeholders } from "./bulk.ts";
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

export function appendDecisions(db: Db, decisions: DecisionEvent[]): void {
  const { findingId, at, event, until, reason, covered } = placeholders(findingEvents);
  const insert = db.insert(findingEvents).values({ findingId, at, event, until, reason, covered }).prepare();
  for (const decision of decisions) insert.run({ ...decision });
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
  return selectGrouped(db, inArray(findingEvents.findingId, owned));
}

export function selectEventsOf(db: Db, findingIds: string[]): Map<string, FindingEventRow[]> {
  return selectGrouped(db, isAmong(findingEvents.findingId, findingIds));
}

function selectGrouped(db: Db, where: SQL): Map<string, FindingEventRow[]> {
  const rows = db.select().from(findingEvents).where(where).orderBy(findingEvents.sequence).all();
  return groupBy(rows, ({ findingId }) => findingId);
}
