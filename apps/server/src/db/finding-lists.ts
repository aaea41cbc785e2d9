import type { Kind, Severity } from "@pilecheck/core";
import { and, count, eq, exists, inArray, ne, or, type SQL, sql } from "drizzle-orm";
import { ACROSS_OWNER, USER_OWNER } from "../findings/rows.ts";
import type { Sighting, State } from "../findings/vocabulary.ts";
import type { Page } from "../paging.ts";
import type { Db } from "./open.ts";
import { findingEvents } from "./tables/finding-events.ts";
import { findings, findingTexts, projectFindings } from "./tables/findings.ts";
import { projects } from "./tables/projects.ts";

export interface FindingFilter {
  /** Without it: every project but the demo. */
  projectId?: string | undefined;
  /** Without it: all but the fixed. */
  state?: State[] | undefined;
  kind?: Kind[] | undefined;
  severity?: Severity[] | undefined;
  file?: string | undefined;
  q?: string | undefined;
  shadow?: boolean | undefined;
  /** Only those that this run saw this happen to. */
  sighting?: { runId: string; event: Sighting };
  /** What comes before "worst first". */
  order?: keyof typeof ORDERS | undefined;
}

const ORDERS = {
  severity: [],
  kind: [sql`substr(${findings.sortKey}, 2, 2)`],
  file: [sql`json_extract(${findings.files}, '$[0]')`],
};

export interface Tally {
  state: State;
  kind: Kind;
  severity: Severity;
  total: number;
}

/** A snooze ends by the clock alone, with no write. */
export function stateAt(now: Date): SQL<State> {
  return sql`case when ${findings.snoozedUntil} <= ${now.toISOString()} then 'open' else ${findings.state} end`;
}

/** Worst first. */
export function selectFindingIds(
  db: Db,
  filter: FindingFilter,
  page: Page,
  now: Date,
): { ids: string[]; total: number } {
  const where = conditionOf(db, filter, now);
  const rows = db
    .select({ id: findings.id })
    .from(findings)
    .where(where)
    .orderBy(...ORDERS[filter.order ?? "severity"], findings.sortKey, findings.id)
    .limit(page.limit)
    .offset(page.offset)
    .all();
  const ids = rows.map(({ id }) => id);
  const isLastPage = ids.length > 0 && ids.length < page.limit;
  if (isLastPage) return { ids, total: page.offset + ids.length };
  return { ids, total: db.select({ total: count() }).from(findings).where(where).get()?.total ?? 0 };
}

export function tallyFindings(db: Db, projectId: string, now: Date): Tally[] {
  return db
    .select({
      state: stateAt(now).as("current_state"),
      kind: findings.kind,
      severity: findings.severity,
      total: count(),
    })
    .from(findings)
    .where(and(belongsInScan(db, projectId), eq(findings.shadow, false)))
    .groupBy(sql`current_state`, findings.kind, findings.severity)
    .all();
}

function isAsked(projectId: string | undefined): SQL {
  return projectId === undefined ? eq(projects.demo, false) : eq(projects.id, projectId);
}

function linksOf(db: Db, projectId: string | undefined): SQL {
  if (projectId !== undefined) return eq(projectFindings.projectId, projectId);
  return inArray(projectFindings.projectId, db.select({ id: projects.id }).from(projects).where(isAsked(projectId)));
}

export function belongsTo(db: Db, projectId: string | undefined): SQL {
  return exists(
    db
      .select({ one: sql`1` })
      .from(projectFindings)
      .where(and(eq(projectFindings.findingId, findings.id), linksOf(db, projectId))),
  );
}

/**
 * The same for a scan of all findings, in which looking up each one's link would be most of the cost. A project is
 * linked to every finding that it owns, unless it was removed and added again, and three counts tell whether it is.
 */
function belongsInScan(db: Db, projectId: string | undefined): SQL {
  const links = linksOf(db, projectId);
  const asked = db.select({ path: projects.path }).from(projects).where(isAsked(projectId)).all();
  const isOwned = inArray(
    findings.owner,
    asked.map(({ path }) => path),
  );
  const isShared = inArray(findings.owner, [USER_OWNER, ACROSS_OWNER]);
  const { unlinked } = db.get<{ unlinked: number }>(sql`select
    (select count(*) from ${findings} where ${isOwned}) +
    (select count(*) from ${findings} cross join ${projectFindings}
      on ${eq(projectFindings.findingId, findings.id)} where ${isShared} and ${links}) -
    (select count(*) from ${projectFindings} where ${links}) as unlinked`);
  if (unlinked !== 0) return belongsTo(db, projectId);
  // As one value, or SQLite would search by owner and then sort, in place of reading the list's order from its index.
  return sql`(${or(isOwned, and(isShared, belongsTo(db, projectId)))}) is true`;
}

function conditionOf(db: Db, filter: FindingFilter, now: Date): SQL | undefined {
  const { state, kind, severity, file, q, sighting } = filter;
  return and(
    eq(findings.shadow, filter.shadow ?? false),
    state ? inArray(stateAt(now), state) : ne(findings.state, "fixed"),
    kind && inArray(findings.kind, kind),
    severity && inArray(findings.severity, severity),
    file ? cites(file) : undefined,
    q ? mentions(db, q) : undefined,
    sighting && wasSighted(db, sighting),
    belongsInScan(db, filter.projectId),
  );
}

function wasSighted(db: Db, { runId, event }: { runId: string; event: Sighting }): SQL {
  const ofRun = and(eq(findingEvents.runId, runId), eq(findingEvents.event, event));
  return inArray(findings.id, db.select({ id: findingEvents.findingId }).from(findingEvents).where(ofRun));
}

function mentions(db: Db, text: string): SQL {
  const found = sql`instr(${findingTexts.search}, ${text.toLowerCase()}) > 0`;
  return inArray(findings.id, db.select({ id: findingTexts.findingId }).from(findingTexts).where(found));
}

/** The search of the JSON's text spares nearly every row the parsing of it. */
function cites(file: string): SQL {
  return sql`instr(${findings.files}, ${JSON.stringify(file)}) > 0
    and exists (select 1 from json_each(${findings.files}) where value = ${file})`;
}
