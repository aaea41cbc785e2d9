import { desc, eq } from "drizzle-orm";
import type { Db } from "./open.ts";
import { type DeepAuditRow, deepAudits } from "./tables/models.ts";

export function insertDeepAudit(
  db: Db,
  audit: Pick<DeepAuditRow, "id" | "projectId" | "startedAt" | "tier">,
): DeepAuditRow {
  return db
    .insert(deepAudits)
    .values({ ...audit, status: "running" })
    .returning()
    .get();
}

export function updateDeepAudit(db: Db, id: string, values: Partial<DeepAuditRow>): void {
  db.update(deepAudits).set(values).where(eq(deepAudits.id, id)).run();
}

export function failUnfinishedDeepAudits(db: Db, error: string): void {
  db.update(deepAudits).set({ status: "failed", error }).where(eq(deepAudits.status, "running")).run();
}

/** Newest first. */
export function selectDeepAudits(db: Db, projectId: string, limit = -1): DeepAuditRow[] {
  return db
    .select()
    .from(deepAudits)
    .where(eq(deepAudits.projectId, projectId))
    .orderBy(desc(deepAudits.sequence))
    .limit(limit)
    .all();
}
