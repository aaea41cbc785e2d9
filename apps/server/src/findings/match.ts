import type { TrackedFinding } from "@pilecheck/core";
import { type Coverage, provesFixed, type Whereabouts } from "./coverage.ts";
import { deriveStanding, type FindingEvent, lastMovement, type Standing } from "./standing.ts";
import type { Sighting } from "./vocabulary.ts";

/** A stored finding of this project, or of the user's own files. */
export interface KnownFinding extends Whereabouts, Standing {
  fingerprint: string;
  userLevel: boolean;
  /** This project has seen it. */
  inProject: boolean;
  seenOn: string | null;
  events: FindingEvent[];
}

export interface RunFacts {
  findings: TrackedFinding[];
  coverage: Coverage;
  /** The branch, or the commit of a detached HEAD. */
  checkout: string | null;
  /** Since the project's run before this one. */
  branchChanged: boolean;
}

export interface Seen<Known> {
  finding: TrackedFinding;
  known: Known | undefined;
  /** Null when there is nothing to add to its history. */
  sighting: Sighting | null;
  standing: Standing;
}

export interface Matches<Known> {
  seen: Seen<Known>[];
  fixed: { known: Known; branchChanged: boolean }[];
  /**
   * These leave the project and are not fixed: a file of theirs left the pile, or they were user-level and a file of
   * this project has joined them.
   */
  departed: Known[];
}

/** Decides what one run means for the stored findings. Those that it does not name stay as they are. */
export function matchFindings<Known extends KnownFinding>(stored: Known[], run: RunFacts): Matches<Known> {
  const storedByKey = new Map(stored.map((known) => [keyOf(known), known]));
  const reported = new Map(run.findings.map((finding) => [keyOf(finding), finding]));
  const matches: Matches<Known> = {
    seen: [...reported].map(([key, finding]) => see(finding, storedByKey.get(key), run)),
    fixed: [],
    departed: [],
  };
  for (const known of stored) {
    if (!known.inProject || known.state === "fixed" || reported.has(keyOf(known))) continue;
    if (known.userLevel && reported.has(keyOf({ ...known, userLevel: false }))) {
      matches.departed.push(known);
    } else if (provesFixed(run.coverage, known)) {
      matches.fixed.push({ known, branchChanged: !known.userLevel && known.seenOn !== run.checkout });
    } else if (ownFilesOf(known).some(run.coverage.hasLeftPile)) {
      matches.departed.push(known);
    }
  }
  return matches;
}

function keyOf({ userLevel, fingerprint }: Pick<KnownFinding, "userLevel" | "fingerprint">): string {
  return `${userLevel ? "user" : "project"}:${fingerprint}`;
}

export function see<Known extends KnownFinding>(
  finding: TrackedFinding,
  known: Known | undefined,
  run: Pick<RunFacts, "branchChanged">,
): Seen<Known> {
  const sighting = known ? sightingOf(finding, known, run) : "found";
  const events = [...(known?.events ?? []), ...(sighting ? [{ event: sighting }] : [])];
  return { finding, known, sighting, standing: deriveStanding(events, finding) };
}

function sightingOf(
  finding: TrackedFinding,
  known: KnownFinding,
  run: Pick<RunFacts, "branchChanged">,
): Sighting | null {
  const standing = deriveStanding(known.events, finding);
  if (known.state !== "fixed") return known.state !== "open" && standing.state === "open" ? "reopened" : null;
  const wentAndCameWithBranch = lastMovement(known.events)?.branchChanged && run.branchChanged;
  return standing.rejected || wentAndCameWithBranch ? "returned" : "regressed";
}

/** A model's later receipts may lie in another project, which was never in this pile. */
function ownFilesOf({ via, files }: Pick<KnownFinding, "via" | "files">): string[] {
  return via === "model" ? files.slice(0, 1) : files;
}
