import { and, between, eq, inArray, ne, or, type SQL, sql } from "drizzle-orm";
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
  return db
    .select({
      week: weeks.week,
      red: driftIn(db, "red"),
      yellow: driftIn(db, "yellow"),
      bytes: weeks.bytes,
      origin: weeks.origin,
    })
    .from(weeks)
    .leftJoin(weekFindings, eq(weekFindings.weekId, weeks.id))
    .where(and(inSeries(projectId, origin), between(weeks.week, first, last)))
    .groupBy(weeks.week)
    .orderBy(weeks.week)
    .all();
}

function driftIn(db: Db, severity: "red" | "yellow"): SQL<number> {
  const uncounted = db
    .select({ id: findings.id })
    .from(findings)
    .where(or(eq(findings.rejected, true), eq(findings.shadow, true)));
  return sql`count(*) filter (where ${eq(weekFindings.severity, severity)} and not ${inArray(weekFindings.findingId, uncounted)})`;
}

function inSeries(projectId: string, origin: Origin): SQL | undefined {
  return and(eq(weeks.projectId, projectId), eq(weeks.origin, origin));
}
