import { and, eq } from "drizzle-orm";
import type { WholeFinding } from "./finding-writes.ts";
import type { Db } from "./open.ts";
import { type EditEventRow, type EditRow, editEvents, edits } from "./tables/edits.ts";
import { type FindingEventRow, findingEvents } from "./tables/finding-events.ts";
import { type FindingRow, findings, findingTexts } from "./tables/findings.ts";

export function selectAllFindings(db: Db): WholeFinding[] {
  return db
    .select({ row: findings, texts: findingTexts })
    .from(findings)
    .innerJoin(findingTexts, eq(findingTexts.findingId, findings.id))
    .orderBy(findings.id)
    .all();
}

export function selectFindingIdOf(
  db: Db,
  { owner, fingerprint }: Pick<FindingRow, "owner" | "fingerprint">,
): string | undefined {
  const same = and(eq(findings.owner, owner), eq(findings.fingerprint, fingerprint));
  return db.select({ id: findings.id }).from(findings).where(same).get()?.id;
}

export function selectAllFindingEvents(db: Db): FindingEventRow[] {
  return db.select().from(findingEvents).orderBy(findingEvents.sequence).all();
}

export function appendFindingEvent(db: Db, event: typeof findingEvents.$inferInsert): void {
  db.insert(findingEvents).values(event).run();
}

export function selectAllEdits(db: Db): EditRow[] {
  return db.select().from(edits).orderBy(edits.id).all();
}

export function selectAllEditEvents(db: Db): EditEventRow[] {
  return db.select().from(editEvents).orderBy(editEvents.sequence).all();
}
