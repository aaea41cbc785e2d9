import { addDays, weekOf } from "../calendar.ts";
import type { Origin } from "../db/tables/weeks.ts";
import { hasSeries, selectWeeks } from "../db/weeks.ts";
import type { List, TrendWeek } from "../http/api.ts";
import { type Page, pageOf } from "../paging.ts";
import type { Context } from "./context.ts";
import { requireProject } from "./projects.ts";

export interface TrendQuery extends Page {
  /** How many, counting this one. */
  weeks: number;
  origin?: Origin | undefined;
}

export function getTrend(context: Context, projectId: string, query: TrendQuery): List<TrendWeek> {
  requireProject(context, projectId);
  const origin = query.origin ?? (hasSeries(context.db, projectId, "git") ? "git" : "run");
  const now = context.now();
  const first = weekOf(addDays(now, -7 * (query.weeks - 1)));
  return pageOf(selectWeeks(context.db, projectId, origin, [first, weekOf(now)]), query);
}
