import type { ProjectClaims, SharedClaim } from "@pilecheck/core";
import { eq } from "drizzle-orm";
import { ACROSS_OWNER } from "../findings/rows.ts";
import { selectEventsByFinding } from "./finding-events.ts";
import type { StoredFinding } from "./finding-reads.ts";
import type { Db } from "./open.ts";
import { findings, projectFindings } from "./tables/findings.ts";
import { projects } from "./tables/projects.ts";
import { sharedClaims } from "./tables/shared-claims.ts";

export function replaceSharedClaims(db: Db, projectId: string, claims: SharedClaim[]): void {
  db.insert(sharedClaims)
    .values({ projectId, claims })
    .onConflictDoUpdate({ target: sharedClaims.projectId, set: { claims } })
    .run();
}

export function selectProjectClaims(db: Db): ProjectClaims[] {
  return db
    .select({ id: projects.id, name: projects.name, path: projects.path, claims: sharedClaims.claims })
    .from(sharedClaims)
    .innerJoin(projects, eq(projects.id, sharedClaims.projectId))
    .orderBy(projects.path)
    .all();
}

export function selectFindingsAcross(db: Db): StoredFinding[] {
  const events = selectEventsByFinding(db, [ACROSS_OWNER]);
  const rows = db.select().from(findings).where(eq(findings.owner, ACROSS_OWNER)).all();
  return rows.map((row) => ({
    ...row,
    userLevel: true,
    inProject: db.select().from(projectFindings).where(eq(projectFindings.findingId, row.id)).get() !== undefined,
    events: events.get(row.id) ?? [],
  }));
}
