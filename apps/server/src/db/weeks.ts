import { and, eq, gt, inArray, ne, not, or, type SQL } from "drizzle-orm";
import { ACROSS_OWNER, USER_OWNER } from "../findings/rows.ts";
import type { WeekFinding } from "../findings/weeks.ts";
import { isAmong } from "./bulk.ts";
import { belongsTo } from "./finding-lists.ts";
import type { Db } from "./open.ts";
import { findings, findingTexts } from "./tables/findings.ts";
import type { ProjectRow } from "./tables/projects.ts";
import { type Origin, type WeekFindingRow, type WeekRow, weekFindings, weeks } from "./tables/weeks.ts";

export function inSeries(projectId: string, origin: Origin): SQL | undefined {
  return and(eq(weeks.projectId, projectId), eq(weeks.origin, origin));
}

export function hasSeries(db: Db, projectId: string, origin: Origin): boolean {
  const withData = and(inSeries(projectId, origin), gt(weeks.files, 0));
  return db.select({ id: weeks.id }).from(weeks).where(withData).limit(1).get() !== undefined;
}

/** Oldest first, gaps included. */
export function selectWeeks(db: Db, projectId: string, origin: Origin): WeekRow[] {
  return db.select().from(weeks).where(inSeries(projectId, origin)).orderBy(weeks.week).all();
}

/** The fingerprints that count in no week of this series. */
export function selectDismissed(db: Db, project: ProjectRow, origin: Origin): string[] {
  // A past commit has its own configuration, and none of the user's files.
  const where =
    origin === "git"
      ? and(eq(findings.rejected, true), eq(findings.owner, project.path))
      : and(
          or(eq(findings.rejected, true), eq(findings.shadow, true)),
          inArray(findings.owner, [project.path, USER_OWNER, ACROSS_OWNER]),
        );
  const rows = db.select({ fingerprint: findings.fingerprint }).from(findings).where(where).all();
  return rows.map(({ fingerprint }) => fingerprint);
}

export type Appearance = Pick<WeekFindingRow, "weekId" | "fingerprint" | "kind" | "severity">;

/** Each time that one of these findings stands in a week of any series. */
export function selectAppearances(db: Db, fingerprints: string[]): Appearance[] {
  const { weekId, fingerprint, kind, severity } = weekFindings;
  return db
    .select({ weekId, fingerprint, kind, severity })
    .from(weekFindings)
    .where(isAmong(fingerprint, fingerprints))
    .all();
}

/** A week's red and yellow findings, worst first. */
export function selectWeekDrift(db: Db, weekId: number, dismissed: string[], limit: number): WeekFindingRow[] {
  const drift = and(
    eq(weekFindings.weekId, weekId),
    ne(weekFindings.severity, "info"),
    not(isAmong(weekFindings.fingerprint, dismissed)),
  );
  return db.select().from(weekFindings).where(drift).orderBy(weekFindings.sortKey).limit(limit).all();
}

/** What the project has now, also where the last run could not check it. */
export function selectPresentFindings(db: Db, projectId: string): WeekFinding[] {
  const { fingerprint, kind, severity, sortKey, files } = findings;
  return db
    .select({ fingerprint, kind, severity, sortKey, files, message: findingTexts.message })
    .from(findings)
    .innerJoin(findingTexts, eq(findingTexts.findingId, findings.id))
    .where(and(belongsTo(db, projectId), ne(findings.state, "fixed"), eq(findings.shadow, false)))
    .all()
    .map(({ files, ...finding }) => ({ ...finding, file: files[0] ?? null }));
}

/** The fingerprints of findings that left the project's pile without being fixed. */
export function selectDeparted(db: Db, project: ProjectRow): string[] {
  const departed = and(
    inArray(findings.owner, [project.path, USER_OWNER, ACROSS_OWNER]),
    ne(findings.state, "fixed"),
    not(belongsTo(db, project.id)),
  );
  const rows = db.select({ fingerprint: findings.fingerprint }).from(findings).where(departed).all();
  return rows.map(({ fingerprint }) => fingerprint);
}
