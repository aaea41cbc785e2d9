import { firstOfWeeks, weekOf } from "../calendar.ts";
import { selectIdsByFingerprint } from "../db/finding-reads.ts";
import type { ProjectRow } from "../db/tables/projects.ts";
import type { Origin } from "../db/tables/weeks.ts";
import { hasSeries, selectAppearances, selectDismissed, selectWeekDrift, selectWeeks } from "../db/weeks.ts";
import { toPoints } from "../findings/weeks.ts";
import type { List, Series, TrendWeek, WeekEntry, WeekPoint } from "../http/api.ts";
import { type Page, pageOf } from "../paging.ts";
import type { Context } from "./context.ts";
import { NotFoundError } from "./errors.ts";
import { requireProject } from "./projects.ts";

export interface TrendQuery {
  /** How many, counting this one. */
  weeks: number;
  origin?: Origin | undefined;
}

const ORIGINS: Origin[] = ["git", "run"];
const MAX_WEEK_ENTRIES = 200;

export function getTrend(context: Context, projectId: string, query: TrendQuery & Page): List<TrendWeek> {
  const { weeks } = getSeries(context, projectId, query);
  return pageOf(
    weeks.map(({ week, red, yellow, bytes, origin }) => ({ week, red, yellow, bytes, origin })),
    query,
  );
}

export function getSeries(context: Context, projectId: string, query: TrendQuery): Series {
  const project = requireProject(context, projectId);
  const origins = ORIGINS.filter((origin) => hasSeries(context.db, projectId, origin));
  const origin = query.origin ?? origins[0] ?? "run";
  const now = context.now();
  const [first, last] = [firstOfWeeks(query.weeks, now), weekOf(now)];
  const weeks = pointsOf(context, project, origin).filter(({ week }) => first <= week && week <= last);
  return { origin, origins, weeks, backfill: context.backfills.get(projectId) ?? null };
}

export function listWeekFindings(context: Context, projectId: string, origin: Origin, week: string): List<WeekEntry> {
  const { db } = context;
  const project = requireProject(context, projectId);
  const row = selectWeeks(db, projectId, origin).find((stored) => stored.week === week);
  const point = pointsOf(context, project, origin).find((stored) => stored.week === week);
  if (!row || !point) throw new NotFoundError("audited week", week);
  const drift = selectWeekDrift(db, row.id, selectDismissed(db, project, origin), MAX_WEEK_ENTRIES);
  const saved = selectIdsByFingerprint(
    db,
    projectId,
    drift.map(({ fingerprint }) => fingerprint),
    context.now(),
  );
  const items = drift.map((entry) => ({ ...entry, finding: saved.get(entry.fingerprint) ?? null }));
  return { items, total: point.red + point.yellow };
}

function pointsOf({ db }: Context, project: ProjectRow, origin: Origin): WeekPoint[] {
  return toPoints(selectWeeks(db, project.id, origin), selectAppearances(db, selectDismissed(db, project, origin)));
}
