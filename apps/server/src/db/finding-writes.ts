import { and, eq, sql } from "drizzle-orm";
import { isAmong, newRow, placeholders } from "./bulk.ts";
import type { Db } from "./open.ts";
import { type FindingRow, type FindingTextRow, findings, findingTexts, projectFindings } from "./tables/findings.ts";

export interface WholeFinding {
  row: FindingRow;
  texts: FindingTextRow;
}

export function upsertFindings(db: Db, wholes: WholeFinding[]): void {
  // Setting the id, even to itself, would make SQLite check every row that refers to it.
  const { id: _id, ...changes } = newRow(findings);
  const upsertRow = db
    .insert(findings)
    .values(placeholders(findings))
    .onConflictDoUpdate({ target: findings.id, set: changes })
    .prepare();
  const upsertTexts = db
    .insert(findingTexts)
    .values(placeholders(findingTexts))
    .onConflictDoUpdate({ target: findingTexts.findingId, set: newRow(findingTexts) })
    .prepare();
  for (const { row, texts } of wholes) {
    upsertRow.run(row);
    upsertTexts.run(texts);
  }
}

export function updateFindings(db: Db, ids: string[], values: Partial<FindingRow>): void {
  db.update(findings).set(values).where(isAmong(findings.id, ids)).run();
}

export function markFixed(db: Db, ids: string[]): void {
  updateFindings(db, ids, { state: "fixed", snoozedUntil: null, regressed: false });
}

export function joinProject(db: Db, projectId: string, findingIds: string[]): void {
  const insert = db
    .insert(projectFindings)
    .values({ projectId, findingId: sql.placeholder("findingId") })
    .onConflictDoNothing()
    .prepare();
  for (const findingId of findingIds) insert.run({ findingId });
}

export function leaveProject(db: Db, projectId: string, findingIds: string[]): void {
  db.delete(projectFindings)
    .where(and(eq(projectFindings.projectId, projectId), isAmong(projectFindings.findingId, findingIds)))
    .run();
}

export function leaveAllProjects(db: Db, findingIds: string[]): void {
  db.delete(projectFindings).where(isAmong(projectFindings.findingId, findingIds)).run();
}
