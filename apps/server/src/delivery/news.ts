import { sum } from "@pilecheck/core/collections";
import { addDays, weekOf } from "../calendar.ts";
import { type StoredEdit, selectEdits } from "../db/edits.ts";
import { selectJobRuns } from "../db/job-runs.ts";
import type { ProjectRow } from "../db/tables/projects.ts";
import { selectArrivals, selectTold } from "../db/told.ts";
import type { Finding } from "../http/api.ts";
import { ALL } from "../paging.ts";
import { overdueSince, scheduledProjects } from "../schedule/due.ts";
import { localTime, type Timetable } from "../schedule/slots.ts";
import { TIERS } from "../schedule/tiers.ts";
import type { Context } from "../services/context.ts";
import { listFindings } from "../services/findings.ts";
import { getSeries } from "../services/trend.ts";

/** What one audience has yet to hear. */
export interface News {
  /** Worst first. */
  findings: Finding[];
  edits: StoredEdit[];
  troubles: string[];
  /** Names each of the above, so that it is told once. */
  keys: string[];
  /** The whole inbox, new or not. */
  open: { red: number; yellow: number };
  /** Red and yellow findings in all projects, for each week, oldest first. */
  drift: number[];
  projects: ProjectRow[];
}

type Keyed<Item> = { key: string; item: Item };

const SPARKLINE_WEEKS = 12;
/** A new channel is not told of fixes and failures that are older. */
const HISTORY_DAYS = 14;
const HISTORY_RUNS = 200;

function troublesOf(context: Context, timetable: Timetable, since: string): Keyed<string>[] {
  return TIERS.flatMap((tier) => {
    const runs = selectJobRuns(context.db, tier, HISTORY_RUNS + 1);
    const troubles = runs
      // The same failure night after night is one failure.
      .filter(
        ({ error, startedAt }, at) => at < HISTORY_RUNS && error && startedAt >= since && error !== runs[at + 1]?.error,
      )
      .map(({ sequence, startedAt, error }) => ({
        key: `failed ${sequence}`,
        item: `Check the ${tier} run of ${localTime(startedAt)}, which failed. ${error}`,
      }));
    const overdue = overdueSince(context, timetable, tier);
    if (!overdue) return troubles;
    const item = `Check the schedule: the ${tier} run has been overdue since ${localTime(overdue)}.`;
    return [...troubles, { key: `overdue ${tier} after ${runs[0]?.sequence}`, item }];
  });
}

/** A week in which a project was not audited stands as its week before. */
function driftOf(context: Context, projects: ProjectRow[]): number[] {
  const series = projects.map(({ id }) => getSeries(context, id, { weeks: 520 }).weeks);
  return Array.from({ length: SPARKLINE_WEEKS }, (_, at) =>
    weekOf(addDays(context.now(), 7 * (at + 1 - SPARKLINE_WEEKS))),
  )
    .map((week) => series.flatMap((points) => points.filter((point) => point.week <= week).slice(-1)))
    .filter((points) => points.length > 0)
    .map((points) => sum(points.map(({ red, yellow }) => red + yellow)));
}

export function gatherNews(context: Context, timetable: Timetable, audience: string): News {
  const { db } = context;
  const told = selectTold(db, audience);
  const keys: string[] = [];
  function untold<Item>(all: Keyed<Item>[]): Item[] {
    const fresh = all.filter(({ key }) => !told.has(key));
    for (const { key } of fresh) keys.push(key);
    return fresh.map(({ item }) => item);
  }

  const since = addDays(context.now(), -HISTORY_DAYS).toISOString();
  const inbox = listFindings(context, { ...ALL, state: ["open"], severity: ["red", "yellow"] }).items;
  const red = inbox.filter(({ severity }) => severity === "red").length;
  const arrivals = selectArrivals(db);
  const projects = scheduledProjects(db);
  const edits = projects
    .flatMap(({ path }) => selectEdits(db, { project: path, source: "unattended", state: ["applied"] }, ALL))
    .filter(({ at }) => at >= since);
  return {
    findings: untold(inbox.map((item) => ({ key: `${item.severity} ${item.id} ${arrivals.get(item.id)}`, item }))),
    edits: untold(edits.map((item) => ({ key: `edit ${item.id}`, item }))),
    troubles: untold(troublesOf(context, timetable, since)),
    keys,
    open: { red, yellow: inbox.length - red },
    drift: driftOf(context, projects),
    projects,
  };
}
