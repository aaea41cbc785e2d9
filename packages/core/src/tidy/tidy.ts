import type { Audit } from "../audit/audit.ts";
import type { Facts } from "../checks/check.ts";
import { sum } from "../collections.ts";
import { diffOf, type ShownHunk } from "../edits/hunks.ts";
import { generatorOf } from "../edits/validate.ts";
import { isAccount } from "../parse/statement.ts";
import type { Skipped } from "../report/types.ts";
import { maskSecrets } from "../text/secrets.ts";
import { overlaps, type Span } from "../text/span.ts";
import type { Tree } from "../tree/tree.ts";
import { type Advice, proposalsFrom, type Remark } from "./advice.ts";
import { formatterCulls } from "./formatter-rules.ts";
import { type Measures, measure, share } from "./measures.ts";
import { missingFacts } from "./missing-facts.ts";
import { commitMessageOf, type Grounds, lineOf, linesPrunedBy, type Proposal } from "./proposal.ts";
import { provenCulls } from "./proven-culls.ts";
import {
  DEFAULT_THRESHOLDS,
  isFlagged,
  isTidied,
  linesIn,
  type Scores,
  type Section,
  sectionsOf,
  type Thresholds,
} from "./scan.ts";
import { OPERATIONS } from "./vocabulary.ts";

export interface TidyReport extends Measures {
  /** What the proposals would take out, not counting blank lines. */
  linesPruned: number;
  prunedShare: number;
  pileLines: number;
  proposals: (Grounds & { id: string; file: string; line: number; linesPruned: number; diff: ShownHunk[] })[];
  /** The worst first. */
  scores: (Scores & { file: string; line: number; heading: string; sent: boolean })[];
  kept: Remark[];
  rejected: Remark[];
  commitMessage: string | null;
  skipped: Skipped[];
}

export function scanPile({ files, config }: Facts): { sections: Section[]; thresholds: Thresholds } {
  return {
    sections: files.filter(isTidied).flatMap(sectionsOf),
    thresholds: { ...DEFAULT_THRESHOLDS, ...config.tidyThresholds },
  };
}

function touches(
  { patch: { path, before, changes } }: Proposal,
  where: string | undefined,
  span: Span | undefined,
): boolean {
  if (path !== where || !span) return false;
  // Neighbours may both take the blank line between them.
  const isShared = (change: Span): boolean =>
    (before ?? "").slice(Math.max(change.start, span.start), Math.min(change.end, span.end)).trim() !== "";
  return changes.some((change) => overlaps(change, span) && isShared(change));
}

/** Any of those that remain can be approved with any other: none overlap, and none deletes what covers another. */
function compatible(proposals: readonly Proposal[]): Proposal[] {
  const undermines = (a: Proposal, b: Proposal): boolean =>
    a.patch.changes.some(({ text }) => text === "") && touches(a, b.cover?.file.path, b.cover?.span);
  const chosen: Proposal[] = [];
  for (const next of proposals) {
    const clashes = (other: Proposal): boolean =>
      other.id === next.id ||
      touches(other, next.patch.path, next.patch.changes[0]) ||
      undermines(other, next) ||
      undermines(next, other);
    if (!generatorOf(next.patch) && !chosen.some(clashes)) chosen.push(next);
  }
  return chosen;
}

/** `rejected` holds the fingerprints of findings that prove nothing, since a person has called them no problem. */
export async function proposeTidy(
  { facts, results }: Audit,
  tree: Tree,
  { advice, rejected }: { advice?: Advice | undefined; rejected?: ReadonlySet<string> } = {},
): Promise<Proposal[]> {
  const standing = results.filter(({ finding }) => !finding.shadow && !rejected?.has(finding.fingerprint));
  const lasting = facts.statements.filter((statement) => isTidied(statement.file) && !isAccount(statement));
  const all = [
    ...provenCulls(standing),
    ...(await formatterCulls(lasting, tree)),
    ...(advice ? proposalsFrom(advice, facts.files) : []),
    ...(await missingFacts(facts.files, tree)),
  ];
  return compatible(all.sort((a, b) => OPERATIONS.indexOf(a.operation) - OPERATIONS.indexOf(b.operation)));
}

function shown(proposal: Proposal): TidyReport["proposals"][number] {
  const { patch, cover: _, reason, evidence, ...grounds } = proposal;
  return {
    ...grounds,
    reason: maskSecrets(reason),
    evidence: evidence && maskSecrets(evidence),
    file: patch.path,
    line: lineOf(proposal),
    linesPruned: linesPrunedBy(proposal),
    diff: diffOf({ patches: [patch] }),
  };
}

export function reportTidy(facts: Facts, proposals: readonly Proposal[], advice: Advice | undefined): TidyReport {
  const { sections, thresholds } = scanPile(facts);
  const pileLines = sum(facts.files.map(({ text }) => linesIn(text)));
  const listed = proposals.map(shown);
  const linesPruned = sum(listed.map((proposal) => Math.max(proposal.linesPruned, 0)));
  const scores = sections.map(({ file, heading, entries: _, ...section }) => ({
    file: file.path,
    heading: maskSecrets(heading),
    ...section,
    sent: isFlagged(section, thresholds),
  }));
  return {
    linesPruned,
    prunedShare: share(linesPruned, pileLines),
    pileLines,
    ...measure(sections, thresholds, advice?.outcomes ?? []),
    proposals: listed,
    scores: scores.sort(
      (a, b) => Number(b.sent) - Number(a.sent) || b.archaeology + b.density - a.archaeology - a.density,
    ),
    kept: advice?.kept ?? [],
    rejected: advice?.rejected ?? [],
    commitMessage: commitMessageOf(proposals),
    skipped: advice?.skipped ?? [{ what: "rewrites, and the ladder of questions", why: "no model has read the pile" }],
  };
}
