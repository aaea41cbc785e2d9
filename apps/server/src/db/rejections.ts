import { and, eq, inArray } from "drizzle-orm";
import { USER_OWNER } from "../findings/rows.ts";
import type { Db } from "./open.ts";
import { findings } from "./tables/findings.ts";

/** The fingerprints that a person has called "not a problem" in the project at this path. */
export function selectRejected(db: Db, project: string): Set<string> {
  const rows = db
    .select({ fingerprint: findings.fingerprint })
    .from(findings)
    .where(and(inArray(findings.owner, [project, USER_OWNER]), eq(findings.rejected, true)))
    .all();
  return new Set(rows.map(({ fingerprint }) => fingerprint));
}
