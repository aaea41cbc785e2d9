import { and, eq, inArray } from "drizzle-orm";
import type { LastDecision } from "../findings/track-record.ts";
import { ACTIONS } from "../findings/vocabulary.ts";
import { belongsTo } from "./finding-lists.ts";
import type { Db } from "./open.ts";
import { findingEvents } from "./tables/finding-events.ts";
import { type FindingRow, findings } from "./tables/findings.ts";

export type JudgedFinding = Pick<FindingRow, "id" | "check" | "state" | "firstSeen"> & { decision?: LastDecision };

/** The project's offline findings, fixed and shadow ones too, worst first, each with the last decision on it. */
export function selectJudgedFindings(db: Db, projectId: string): JudgedFinding[] {
  const own = and(belongsTo(db, projectId), eq(findings.via, "offline"));
  const decisions = db
    .select({ id: findings.id, event: findingEvents.event, reason: findingEvents.reason })
    .from(findingEvents)
    .innerJoin(findings, eq(findings.id, findingEvents.findingId))
    .where(and(own, inArray(findingEvents.event, [...ACTIONS])))
    .orderBy(findingEvents.sequence)
    .all();
  const last = new Map(decisions.map(({ id, ...decision }) => [id, decision as LastDecision]));
  return db
    .select({ id: findings.id, check: findings.check, state: findings.state, firstSeen: findings.firstSeen })
    .from(findings)
    .where(own)
    .orderBy(findings.sortKey, findings.id)
    .all()
    .map((row) => ({ ...row, ...(last.has(row.id) && { decision: last.get(row.id) as LastDecision }) }));
}
