import { and, eq, gt, inArray, lt, not, sql } from "drizzle-orm";
import { tallyOf, type WeekFinding } from "../findings/weeks.ts";
import { isAmong, placeholders } from "./bulk.ts";
import type { Db } from "./open.ts";
import { type Origin, type WeekRow, weekFindings, weeks } from "./tables/weeks.ts";
import { inSeries } from "./weeks.ts";

export type NewWeek = Omit<WeekRow, "id" | "tally" | "opened" | "fixed">;

/** In place of whatever the series had for that week. */
export function saveWeek(db: Db, week: NewWeek, findings: WeekFinding[]): void {
  db.delete(weeks)
    .where(and(inSeries(week.projectId, week.origin), eq(weeks.week, week.week)))
    .run();
  const saved = db
    .insert(weeks)
    .values({ ...week, tally: tallyOf(findings) })
    .returning()
    .get();
  const insert = db.insert(weekFindings).values(placeholders(weekFindings)).onConflictDoNothing().prepare();
  for (const finding of findings) insert.run({ ...finding, weekId: saved.id });
  countMovement(db, saved);
  recountNext(db, saved);
}

/** Gives another week the findings of one that had the same commit. */
export function copyWeek(db: Db, from: WeekRow, week: string): void {
  const { id, ...rest } = from;
  saveWeek(db, { ...rest, week }, db.select().from(weekFindings).where(eq(weekFindings.weekId, id)).all());
}

export function deleteWeeks(db: Db, projectId: string, origin: Origin, names: string[]): void {
  if (names.length === 0) return;
  db.delete(weeks)
    .where(and(inSeries(projectId, origin), inArray(weeks.week, names)))
    .run();
  for (const week of names) recountNext(db, { projectId, origin, week });
}

function recountNext(db: Db, { projectId, origin, week }: Pick<WeekRow, "projectId" | "origin" | "week">): void {
  const later = and(inSeries(projectId, origin), gt(weeks.week, week));
  const next = db.select().from(weeks).where(later).orderBy(weeks.week).limit(1).get();
  if (next) countMovement(db, next);
}

function countMovement(db: Db, week: WeekRow): void {
  const earlier = and(inSeries(week.projectId, week.origin), lt(weeks.week, week.week));
  const before = db.select().from(weeks).where(earlier).orderBy(sql`${weeks.week} desc`).limit(1).get();
  if (!before) return;
  const opened = countDriftMissing(db, week.id, before.id, []);
  const fixed = countDriftMissing(db, before.id, week.id, week.unchecked);
  db.update(weeks).set({ opened, fixed }).where(eq(weeks.id, week.id)).run();
}

/** The red and yellow findings of one week that another week does not have. */
function countDriftMissing(db: Db, weekId: number, otherId: number, excused: string[]): number {
  const { fingerprint, severity } = weekFindings;
  const other = db.select({ fingerprint }).from(weekFindings).where(eq(weekFindings.weekId, otherId));
  const missing = and(
    eq(weekFindings.weekId, weekId),
    not(eq(severity, "info")),
    not(inArray(fingerprint, other)),
    not(isAmong(fingerprint, excused)),
  );
  return db.select({ total: sql<number>`count(*)` }).from(weekFindings).where(missing).get()?.total ?? 0;
}
