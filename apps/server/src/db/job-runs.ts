import { and, desc, eq, gt, inArray, ne, type SQL } from "drizzle-orm";
import type { Job } from "../schedule/tiers.ts";
import type { Db } from "./open.ts";
import { type JobRunRow, jobRuns } from "./tables/automation.ts";

/** Undefined when the slot is taken. */
export function insertJobRun(db: Db, run: typeof jobRuns.$inferInsert): JobRunRow | undefined {
  return db.insert(jobRuns).values(run).onConflictDoNothing().returning().get();
}

export function updateJobRun(db: Db, sequence: number, values: Partial<JobRunRow>): void {
  db.update(jobRuns).set(values).where(eq(jobRuns.sequence, sequence)).run();
}

export function deleteJobRun(db: Db, sequence: number): void {
  db.delete(jobRuns).where(eq(jobRuns.sequence, sequence)).run();
}

export function failUnfinishedJobRuns(db: Db, error: string): void {
  db.update(jobRuns).set({ status: "failed", error }).where(eq(jobRuns.status, "running")).run();
}

function newest(db: Db, where: SQL | undefined, limit: number): JobRunRow[] {
  return db.select().from(jobRuns).where(where).orderBy(desc(jobRuns.sequence)).limit(limit).all();
}

/** Newest first, without the slots that were passed over. */
export function selectJobRuns(db: Db, job: Job, limit: number): JobRunRow[] {
  return newest(db, and(eq(jobRuns.job, job), ne(jobRuns.status, "skipped")), limit);
}

export function selectLastUsefulRun(db: Db, job: Job): JobRunRow | undefined {
  return newest(db, and(eq(jobRuns.job, job), gt(jobRuns.saved, 0)), 1)[0];
}

export function selectTakenSlots(db: Db, job: Job, slots: string[]): Set<string | null> {
  return new Set(newest(db, and(eq(jobRuns.job, job), inArray(jobRuns.slot, slots)), -1).map(({ slot }) => slot));
}
