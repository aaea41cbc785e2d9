import { groupBy } from "@pilecheck/core/collections";
import { and, eq, getTableColumns, gt, inArray, min } from "drizzle-orm";
import type { KnownFinding } from "../findings/match.ts";
import { USER_OWNER } from "../findings/rows.ts";
import { isAmong } from "./bulk.ts";
import { selectEventsByFinding } from "./finding-events.ts";
import { belongsTo, stateAt } from "./finding-lists.ts";
import type { WholeFinding } from "./finding-writes.ts";
import type { Db } from "./open.ts";
import { type FindingRow, findings, findingTexts, projectFindings } from "./tables/findings.ts";
import type { ProjectRow } from "./tables/projects.ts";

export type StoredFinding = FindingRow & KnownFinding;

/** In the order of `ids`, with the state that each has at `now`. */
export function selectWholeFindings(db: Db, ids: string[], now: Date): WholeFinding[] {
  const wholes = db
    .select({ row: { ...getTableColumns(findings), state: stateAt(now) }, texts: findingTexts })
    .from(findings)
    .innerJoin(findingTexts, eq(findingTexts.findingId, findings.id))
    .where(isAmong(findings.id, ids))
    .all();
  const byId = new Map(wholes.map((whole) => [whole.row.id, whole]));
  return ids.flatMap((id) => byId.get(id) ?? []);
}

/** A finding that is in no project has no entry. */
export function selectProjectIdsOf(db: Db, findingIds: string[]): Map<string, string[]> {
  const rows = db.select().from(projectFindings).where(isAmong(projectFindings.findingId, findingIds)).all();
  const groups = [...groupBy(rows, ({ findingId }) => findingId)];
  return new Map(groups.map(([findingId, group]) => [findingId, group.map(({ projectId }) => projectId)]));
}

export function selectIdsByFingerprint(
  db: Db,
  projectId: string,
  fingerprints: string[],
  now: Date,
): Map<string, Pick<FindingRow, "id" | "state">> {
  const rows = db
    .select({ fingerprint: findings.fingerprint, id: findings.id, state: stateAt(now) })
    .from(findings)
    .where(and(isAmong(findings.fingerprint, fingerprints), belongsTo(db, projectId)))
    .all();
  return new Map(rows.map(({ fingerprint, ...finding }) => [fingerprint, finding]));
}

export function selectNextSnoozeEnd(db: Db, now: Date): Date | undefined {
  const pending = gt(findings.snoozedUntil, now.toISOString());
  const end = db
    .select({ end: min(findings.snoozedUntil) })
    .from(findings)
    .where(pending)
    .get()?.end;
  return end ? new Date(end) : undefined;
}

/** Every finding that a run of this project could see again. */
export function selectStoredFindings(db: Db, project: ProjectRow): StoredFinding[] {
  const owners = [project.path, USER_OWNER];
  const events = selectEventsByFinding(db, owners);
  return db
    .select({ row: findings, projectId: projectFindings.projectId })
    .from(findings)
    .leftJoin(
      projectFindings,
      and(eq(projectFindings.findingId, findings.id), eq(projectFindings.projectId, project.id)),
    )
    .where(inArray(findings.owner, owners))
    .all()
    .map(({ row, projectId }) => ({
      ...row,
      userLevel: row.owner === USER_OWNER,
      inProject: projectId !== null,
      events: events.get(row.id) ?? [],
    }));
}
