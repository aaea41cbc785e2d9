import { compareProjects } from "@pilecheck/core";
import { appendSightings, type SightingEvent } from "../db/finding-events.ts";
import type { StoredFinding } from "../db/finding-reads.ts";
import { joinProject, leaveAllProjects, markFixed, upsertFindings } from "../db/finding-writes.ts";
import type { Db } from "../db/open.ts";
import { replaceSharedClaims, selectFindingsAcross, selectProjectClaims } from "../db/shared-claims.ts";
import { see } from "../findings/match.ts";
import { ACROSS_OWNER, digestOf, toColumns, toTexts } from "../findings/rows.ts";
import { newId } from "./context.ts";
import type { FinishedRun } from "./save-run.ts";

function unreported(stored: StoredFinding[], found: ReturnType<typeof compareProjects>): string[] {
  const reported = new Set(found.map(({ finding }) => finding.fingerprint));
  return stored
    .filter((known) => known.inProject && known.state !== "fixed" && !reported.has(known.fingerprint))
    .map(({ id }) => id);
}

/** Compares what this run says of shared things with the last run of every other project. The demo joins none. */
export function saveAcrossProjects(db: Db, { id: runId, project, snapshot, at }: FinishedRun): void {
  if (project.demo) return;
  replaceSharedClaims(db, project.id, snapshot.sharedClaims);
  const stored = selectFindingsAcross(db);
  const found = compareProjects(selectProjectClaims(db));
  const now = at.toISOString();
  const sightings: SightingEvent[] = [];

  for (const { finding, projectIds } of found) {
    const known = stored.find(({ fingerprint }) => fingerprint === finding.fingerprint);
    const { sighting, standing } = see(finding, known, { branchChanged: false });
    const id = known?.id ?? newId();
    const dates = { firstSeen: known?.firstSeen ?? now, lastSeen: now, seenOn: null };
    const row = {
      id,
      owner: ACROSS_OWNER,
      ...toColumns(finding),
      ...standing,
      ...dates,
      digest: digestOf(finding, []),
    };
    upsertFindings(db, [{ row, texts: toTexts(id, finding, []) }]);
    leaveAllProjects(db, [id]);
    for (const projectId of projectIds) joinProject(db, projectId, [id]);
    if (sighting) sightings.push({ findingId: id, event: sighting, branchChanged: false });
  }

  const fixed = unreported(stored, found);
  markFixed(db, fixed);
  sightings.push(...fixed.map((findingId): SightingEvent => ({ findingId, event: "fixed", branchChanged: false })));
  appendSightings(db, { runId, at: now, branch: snapshot.branch }, sightings);
}

/** A dispute with a project that was removed is no longer shown, but nothing has fixed it. */
export function dropOrphanedDisputes(db: Db): void {
  leaveAllProjects(db, unreported(selectFindingsAcross(db), compareProjects(selectProjectClaims(db))));
}
