import type { Grade, ShownClaim } from "@pilecheck/core";
import { selectPileClaims } from "../db/pile-texts.ts";
import { selectRejected } from "../db/rejections.ts";
import type { Context } from "./context.ts";
import { requireProject } from "./projects.ts";

/** A finding that a person has rejected refutes nothing. */
export function regraded({ db }: Context, project: string, claims: readonly ShownClaim[]): ShownClaim[] {
  const rejected = selectRejected(db, project);
  return claims.map(({ refutedBy, ...claim }) =>
    refutedBy !== undefined && rejected.has(refutedBy) ? { ...claim, grade: "stated", evidence: null } : claim,
  );
}

/** Of the claims of the last completed run. */
export function countGrades(context: Context, projectId: string): Record<Grade, number> {
  const { path } = requireProject(context, projectId);
  const counts = { verified: 0, stated: 0, doubtful: 0 };
  for (const { grade } of regraded(context, path, selectPileClaims(context.db, projectId))) counts[grade] += 1;
  return counts;
}
