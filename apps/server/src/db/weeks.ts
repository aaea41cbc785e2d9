import { and, between, count, eq, inArray, ne, or, type SQL, sql } from "drizzle-orm";
import type { TrendWeek } from "../http/api.ts";
import { belongsTo } from "./finding-lists.ts";
import type { Db } from "./open.ts";
import { findings } from "./tables/findings.ts";
import { type Origin, weekFindings, weeks } from "./tables/weeks.ts";

/** Makes the project's present findings the week's point in the `run` series, in place of an earlier run's. */
export function saveRunWeek(db: Db, projectId: string, week: string, bytes: number): void {
  db.delete(weeks)
    .where(and(inSeries(projectId, "run"), eq(weeks.week, week)))
    .run();
  const { id } = db.insert(weeks).values({ projectId, origin: "run", week, bytes }).returning().get();
  const drift = and(
    belongsTo(db, projectId),
    ne(findings.state, "fixed"),
    ne(findings.severity, "info"),
    eq(findings.shadow, false),
  );
  db.insert(weekFindings)
    .select(sql`select ${id}, ${findings.id}, ${findings.severity} from ${findings} where ${drift}`)
    .run();
}

export function hasSeries(db: Db, projectId: string, origin: Origin): boolean {
  return db.select().from(weeks).where(inSeries(projectId, origin)).limit(1).get() !== undefined;
}

/** Oldest first. */
export function selectWeeks(db: Db, projectId: string, origin: Origin, [first, last]: [string, string]): TrendWeek[] {
  const rows = db
    .select()
    .from(weeks)
    .where(and(inSeries(projectId, origin), between(weeks.week, first, last)))
    .orderBy(weeks.week)
    .all();
  const dismissed = db
    .select({ id: findings.id })
    .from(findings)
    .where(or(eq(findings.rejected, true), eq(findings.shadow, true)));
  // Two counts from indexes are much quicker than looking up each week's findings.
  const all = tally(
    db,
    inArray(
      weekFindings.weekId,
      rows.map(({ id }) => id),
    ),
  );
  const uncounted = tally(db, inArray(weekFindings.findingId, dismissed));
  return rows.map(({ id, week, bytes }) => {
    const drift = (severity: string): number =>
      (all.get(`${id} ${severity}`) ?? 0) - (uncounted.get(`${id} ${severity}`) ?? 0);
    return { week, red: drift("red"), yellow: drift("yellow"), bytes, origin };
  });
}

/** By week and severity. */
function tally(db: Db, where: SQL): Map<string, number> {
  const { weekId, severity } = weekFindings;
  const rows = db
    .select({ weekId, severity, total: count() })
    .from(weekFindings)
    .where(where)
    .groupBy(weekId, severity)
    .all();
  return new Map(rows.map((row) => [`${row.weekId} ${row.severity}`, row.total]));
}

function inSeries(projectId: string, origin: Origin): SQL | undefined {
  return and(eq(weeks.projectId, projectId), eq(weeks.origin, origin));
}
