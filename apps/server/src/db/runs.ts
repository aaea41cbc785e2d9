import { and, count, desc, eq, inArray } from "drizzle-orm";
import type { Page } from "../paging.ts";
import type { Db } from "./open.ts";
import { type RunRow, runs } from "./tables/runs.ts";

export function insertRun(db: Db, run: Pick<RunRow, "id" | "projectId" | "startedAt">): RunRow {
  return db
    .insert(runs)
    .values({ ...run, status: "running" })
    .returning()
    .get();
}

export function updateRun(db: Db, id: string, values: Partial<RunRow>): void {
  db.update(runs).set(values).where(eq(runs.id, id)).run();
}

export function failUnfinishedRuns(db: Db, values: Pick<RunRow, "finishedAt" | "error">): void {
  db.update(runs)
    .set({ ...values, status: "failed" })
    .where(eq(runs.status, "running"))
    .run();
}

export function selectRun(db: Db, id: string): RunRow | undefined {
  return db.select().from(runs).where(eq(runs.id, id)).get();
}

/** Newest first. */
export function selectRuns(db: Db, projectId: string, { limit, offset }: Page): RunRow[] {
  const ofProject = eq(runs.projectId, projectId);
  return db.select().from(runs).where(ofProject).orderBy(desc(runs.sequence)).limit(limit).offset(offset).all();
}

export function selectLastRun(db: Db, projectId: string): RunRow | undefined {
  return selectRuns(db, projectId, { limit: 1, offset: 0 })[0];
}

export function countRuns(db: Db, projectId: string): number {
  return db.select({ total: count() }).from(runs).where(eq(runs.projectId, projectId)).get()?.total ?? 0;
}

/** Newest first. */
export function selectCompletedRuns(db: Db, projectId: string, limit: number): RunRow[] {
  const completed = and(eq(runs.projectId, projectId), inArray(runs.status, ["ok", "partial"]));
  return db.select().from(runs).where(completed).orderBy(desc(runs.sequence)).limit(limit).all();
}

export function selectLastCompletedRun(db: Db, projectId: string): RunRow | undefined {
  return selectCompletedRuns(db, projectId, 1)[0];
}
