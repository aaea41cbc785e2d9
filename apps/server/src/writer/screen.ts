import type { Audit } from "@pilecheck/core";
import type { Fix, Fixable } from "@pilecheck/core/edits/fixes/fix";
import { fixesOf } from "@pilecheck/core/edits/fixes/index";
import { type Counsel, objectionTo } from "@pilecheck/core/edits/model-fixes";
import { mergePlans, type Plan, RefusedError } from "@pilecheck/core/edits/plan";
import { probedAddresses } from "@pilecheck/core/edits/probed";
import { type Breach, type Outcome, outcomeBreach, patchBreaches } from "@pilecheck/core/edits/safety-rules";
import type { Intent } from "./record.ts";
import { auditSite, type Site } from "./site.ts";
import { overlayOf, stage } from "./stage.ts";

export interface Candidate {
  finding: Fixable;
  fix: Fix;
  /** The first safety rule that it fails. */
  breach?: Breach | undefined;
}

function outcomeOf({ report, unverified, checksFailed }: Audit): Outcome {
  return { findings: report.findings, unverified, checksFailed };
}

function jointPlan(candidates: readonly Candidate[]): Plan {
  const summary = candidates.length === 1 ? candidates[0]?.fix.summary : undefined;
  return mergePlans(
    summary ?? `Fix ${candidates.length} findings`,
    candidates.map(({ fix }) => fix),
  );
}

export function intentOf(site: Site, source: Intent["source"], candidates: readonly Candidate[]): Intent {
  return {
    site,
    plan: jointPlan(candidates),
    source,
    reasons: candidates.map(({ finding }) => finding.message),
    fingerprints: candidates.map(({ finding }) => finding.fingerprint),
  };
}

async function breachOfResult(site: Site, audit: Audit, together: readonly Candidate[]): Promise<Breach | undefined> {
  try {
    const result = await auditSite(site, overlayOf(stage(site, jointPlan(together))));
    const fingerprints = together.map(({ finding }) => finding.fingerprint);
    return outcomeBreach(fingerprints, outcomeOf(audit), outcomeOf(result));
  } catch (error) {
    if (error instanceof RefusedError) return { rule: "outcome", why: error.message.replace(/\. [^.]*\.$/, "") };
    throw error;
  }
}

/** Puts the proven fix of each finding to the seven rules. It writes nothing. */
export async function screenFixes(
  site: Site,
  audit: Audit,
  findings: readonly Fixable[],
  counsel?: Counsel,
): Promise<Candidate[]> {
  const probed = probedAddresses(audit);
  const isProbed = (address: string): boolean => probed.has(address);
  const candidates = findings.flatMap((finding): Candidate[] => {
    const fix = fixesOf(finding, audit.facts).find(({ proven }) => proven);
    if (!fix) return [];
    const [breach] = patchBreaches(fix, { pile: audit.facts.files, check: finding.check, isProbed });
    return [{ finding, fix, breach }];
  });
  const standing = (): Candidate[] => candidates.filter(({ breach }) => !breach);
  for (const candidate of standing()) {
    const objection = counsel && (await objectionTo(candidate.finding, candidate.fix, counsel));
    if (objection) candidate.breach = { rule: "outcome", why: objection };
  }

  // What is written is all of them together, so one audit clears them all. Halving finds those that spoil it.
  const cleared: Candidate[] = [];
  async function clear(group: Candidate[]): Promise<void> {
    const [first, second] = group;
    if (!first) return;
    const breach = await breachOfResult(site, audit, [...cleared, ...group]);
    if (!breach) cleared.push(...group);
    else if (!second) first.breach = breach;
    else for (const half of [group.slice(0, group.length / 2), group.slice(group.length / 2)]) await clear(half);
  }
  await clear(standing());
  return candidates;
}
