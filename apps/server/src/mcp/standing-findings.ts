import { type Audit, type Finding, isWorse, toSnapshot } from "@pilecheck/core";
import { selectStoredFindings, selectWholeFindings } from "../db/finding-reads.ts";
import { selectProjectAt } from "../db/projects.ts";
import { deriveStanding } from "../findings/standing.ts";
import type { State } from "../findings/vocabulary.ts";
import { toFinding } from "../services/findings.ts";
import { inMainCheckout } from "../services/projects.ts";
import type { Desk } from "../writer/site.ts";

export type StandingFinding = Finding & { state: State };

export function isOutstanding({ state }: StandingFinding): boolean {
  return state === "open" || state === "accepted";
}

/**
 * A fresh audit's findings with what the owner has decided on them, and those that a model found in saved runs.
 * Worst first. An agent has just edited the files, so the last saved run alone would not do.
 */
export async function standingFindings({ db, env, now }: Desk, audit: Audit): Promise<StandingFinding[]> {
  const project = selectProjectAt(db, await inMainCheckout(audit.report.project, env));
  const stored = (project ? selectStoredFindings(db, project) : []).filter(({ inProject }) => inProject);
  const byFingerprint = new Map(stored.map((finding) => [finding.fingerprint, finding]));
  const fresh = toSnapshot(audit).findings.map((finding): StandingFinding => {
    const { state, snoozedUntil, rejected } = deriveStanding(
      byFingerprint.get(finding.fingerprint)?.events ?? [],
      finding,
    );
    const isBack = state === "fixed" || (snoozedUntil !== null && snoozedUntil <= now().toISOString());
    return { ...finding, state: rejected ? "rejected" : isBack ? "open" : state };
  });
  const seen = new Set(fresh.map(({ fingerprint }) => fingerprint));
  const ofModels = stored.filter(
    ({ via, state, fingerprint }) => via === "model" && state !== "fixed" && !seen.has(fingerprint),
  );
  const ids = ofModels.map(({ id }) => id);
  const saved = selectWholeFindings(db, ids, now()).map((whole) => toFinding(whole, new Map()) as StandingFinding);
  return [...fresh, ...saved]
    .filter(({ shadow }) => !shadow)
    .sort((a, b) => Number(isWorse(b.severity, a.severity)) - Number(isWorse(a.severity, b.severity)));
}
