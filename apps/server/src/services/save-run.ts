import type { Snapshot } from "@pilecheck/core";
import { homeFolder } from "../data-folder.ts";
import { appendSightings, type SightingEvent } from "../db/finding-events.ts";
import { type StoredFinding, selectStoredFindings } from "../db/finding-reads.ts";
import {
  joinProject,
  leaveAllProjects,
  leaveProject,
  markFixed,
  updateFindings,
  upsertFindings,
  type WholeFinding,
} from "../db/finding-writes.ts";
import type { Db } from "../db/open.ts";
import { replacePileTexts } from "../db/pile-texts.ts";
import { selectLastCompletedRun, selectRun, updateRun } from "../db/runs.ts";
import { insertSeenNotes } from "../db/seen-notes.ts";
import type { ProjectRow } from "../db/tables/projects.ts";
import { coverageOf } from "../findings/coverage.ts";
import { type Matches, matchFindings, type Seen } from "../findings/match.ts";
import { digestOf, toColumns, toTexts, USER_OWNER } from "../findings/rows.ts";
import { saveAcrossProjects } from "./across-projects.ts";
import { type Context, newId } from "./context.ts";
import { findDeletedFiles } from "./deleted-files.ts";
import { saveRunWeek } from "./save-week.ts";
import { findUnproved } from "./unproved-findings.ts";

export interface FinishedRun {
  id: string;
  project: ProjectRow;
  snapshot: Snapshot;
  at: Date;
}

/** Saves all that a run found, or nothing. */
export function saveRun(context: Pick<Context, "db" | "env">, run: FinishedRun): void {
  const { project, snapshot } = run;
  const save = (db: Db): void => {
    // Its project was removed while it ran.
    if (!selectRun(db, run.id)) return;
    const stored = selectStoredFindings(db, project);
    const deleted = findDeletedFiles(stored, snapshot, { project: project.path, home: homeFolder(context.env) });
    const previous = selectLastCompletedRun(db, project.id);
    const checkout = checkoutOf(snapshot);
    const branchChanged = previous !== undefined && checkoutOf(previous) !== checkout;
    const unverified = [...snapshot.unverified, ...findUnproved(db, stored, snapshot, run.at)];
    const coverage = coverageOf({ ...snapshot, unverified }, deleted);
    const matches = matchFindings(stored, { findings: snapshot.findings, coverage, checkout, branchChanged });
    const sightings = [...saveSeen(db, run, matches.seen, branchChanged), ...saveUnseen(db, run, matches)];
    appendSightings(db, { runId: run.id, at: run.at.toISOString(), branch: snapshot.branch }, sightings);
    saveAcrossProjects(db, run);
    saveOutcome(db, run);
  };
  context.db.transaction(save, { behavior: "immediate" });
}

function checkoutOf({ branch, commit }: Pick<Snapshot, "branch" | "commit">): string | null {
  return branch ?? commit;
}

function saveSeen(db: Db, run: FinishedRun, seen: Seen<StoredFinding>[], branchChanged: boolean): SightingEvent[] {
  const spellingsOf = new Map(run.snapshot.clusters.map(({ fingerprint, spellings }) => [fingerprint, spellings]));
  const lastSeen = { lastSeen: run.at.toISOString(), seenOn: checkoutOf(run.snapshot) };
  const unchanged: string[] = [];
  const changed: WholeFinding[] = [];
  const back: string[] = [];
  const sightings: SightingEvent[] = [];
  for (const { finding, known, sighting, standing } of seen) {
    const spellings = spellingsOf.get(finding.fingerprint) ?? [];
    const digest = digestOf(finding, spellings);
    if (known?.inProject && !sighting && known.digest === digest) {
      unchanged.push(known.id);
      continue;
    }
    const id = known?.id ?? newId();
    const identity = {
      id,
      owner: finding.userLevel ? USER_OWNER : run.project.path,
      firstSeen: known?.firstSeen ?? lastSeen.lastSeen,
    };
    changed.push({
      row: { ...identity, ...toColumns(finding), ...standing, ...lastSeen, digest },
      texts: toTexts(id, finding, spellings),
    });
    if (known?.state === "fixed") back.push(id);
    if (sighting) sightings.push({ findingId: id, event: sighting, branchChanged });
  }
  updateFindings(db, unchanged, lastSeen);
  upsertFindings(db, changed);
  // A shared finding that is back belongs only to the projects that see it again. Otherwise one project that cannot
  // see it, such as one that ignores it, would call it fixed after each run of the others.
  leaveAllProjects(db, back);
  joinProject(
    db,
    run.project.id,
    changed.map(({ row }) => row.id),
  );
  return sightings;
}

function saveUnseen(db: Db, run: FinishedRun, { fixed, departed }: Matches<StoredFinding>): SightingEvent[] {
  markFixed(
    db,
    fixed.map(({ known }) => known.id),
  );
  leaveProject(
    db,
    run.project.id,
    departed.map(({ id }) => id),
  );
  return fixed.map(({ known, branchChanged }) => ({ findingId: known.id, event: "fixed", branchChanged }));
}

function saveOutcome(db: Db, { id, project, snapshot, at }: FinishedRun): void {
  const { branch, commit, engineVersion, checksRun } = snapshot;
  const { status, summary, files, claims, skipped } = snapshot.report;
  const outcome = { status, branch, commit, engineVersion, checksRun, summary, files, claims, skipped };
  // The error is cleared, since a server that started meanwhile has taken a command's run for an interrupted one.
  updateRun(db, id, { ...outcome, finishedAt: at.toISOString(), error: null });
  replacePileTexts(db, project.id, snapshot.texts);
  insertSeenNotes(db, project.id, snapshot.noteDigests ?? [], at);
  saveRunWeek(db, project, at, snapshot);
}
