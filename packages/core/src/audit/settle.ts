import { createHash } from "node:crypto";
import type { Cite } from "../checks/check.ts";
import { compareText, groupBy, uniqueBy } from "../collections.ts";
import { withLedgerFolded } from "../ledger/fold.ts";
import { isBulky } from "../pile/traits.ts";
import { KINDS, SEVERITIES } from "../report/kinds.ts";
import type { Kind } from "../report/types.ts";
import { overlaps } from "../text/span.ts";
import type { Result } from "./audit.ts";

/** Where the code refutes one side, the fault is that side's and there is nothing left to dispute. */
const SETTLED_BY_CODE: Kind[] = ["instruction-conflict", "contradiction", "disagreement"];

export function shortHash(parts: readonly string[]): string {
  return createHash("sha256").update(JSON.stringify(parts).normalize()).digest("hex").slice(0, 12);
}

export function fingerprintOf({ check, subject }: Pick<Result, "check" | "subject">): string {
  return shortHash([check.id, ...subject]);
}

function withoutSettledDisputes(results: readonly Result[]): Result[] {
  const stale = results.filter(
    ({ check, shadow, severity }) => check.kind === "stale" && !shadow && severity !== "info",
  );
  const refuted = groupBy(
    stale.flatMap(({ cites }) => cites),
    ({ file }) => file,
  );
  const isRefuted = ({ file, span }: Cite): boolean =>
    refuted.get(file)?.some((other) => overlaps(other.span, span)) ?? false;
  return results.filter(({ check, cites }) => !SETTLED_BY_CODE.includes(check.kind) || !cites.some(isRefuted));
}

/** Lines that are in dispute are not also copies of each other. */
function withoutDisputedCopies(results: readonly Result[]): Result[] {
  const disputes = results.filter(({ check, shadow }) => SETTLED_BY_CODE.includes(check.kind) && !shadow);
  const sides = groupBy(
    disputes.flatMap((dispute) => dispute.cites.map(({ file, span }) => ({ dispute, file, span }))),
    ({ file }) => file,
  );
  const isDisputed = ({ cites }: Result): boolean => {
    const met = cites.flatMap(({ file, span }) => sides.get(file)?.filter((side) => overlaps(side.span, span)) ?? []);
    return [...groupBy(met, ({ dispute }) => dispute).values()].some((own) =>
      own.some(({ file }) => file !== own[0].file),
    );
  };
  return results.filter((result) => result.check.kind !== "restatement" || !isDisputed(result));
}

/** Any other finding on a planted line would quote it, and findings are handed to agents. */
function withoutPlantedQuotes(results: readonly Result[]): Result[] {
  const planted = results.filter(({ check }) => check.id === "planted-instruction").flatMap(({ cites }) => cites);
  const isPlanted = ({ file, within }: Cite): boolean =>
    planted.some((other) => other.file.path === file.path && overlaps(other.within, within));
  return results.filter(({ check, cites }) => check.kind === "security" || !cites.some(isPlanted));
}

/** A note that is read on demand may never be read, so it alone cannot be sure to mislead. */
function capped(result: Result): Result {
  const isOnDemand = result.cites.every(({ file }) => file.role !== "instruction" && file.loading === "on-demand");
  return isOnDemand && result.severity === "red" ? { ...result, severity: "yellow" } : result;
}

/** The names in a manual or a diary are as often another project's, or another day's, as this one's. */
function weighed(result: Result): Result {
  const isDoubtful = result.check.kind === "stale" && result.cites.every(({ file }) => isBulky(file));
  return isDoubtful ? { ...result, severity: "info" } : result;
}

export function worstFirst(a: Result, b: Result): number {
  const [here, there] = [a.cites[0], b.cites[0]];
  return (
    SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
    KINDS.indexOf(a.check.kind) - KINDS.indexOf(b.check.kind) ||
    compareText(here?.file.path ?? "", there?.file.path ?? "") ||
    (here?.span.start ?? 0) - (there?.span.start ?? 0) ||
    compareText(fingerprintOf(a), fingerprintOf(b))
  );
}

/** The worst of the drafts gives the wording, and all of them their receipts. */
function merged(drafts: [Result, ...Result[]]): Result {
  const cites = drafts.flatMap((draft) => draft.cites);
  const proof = drafts.flatMap((draft) => draft.proof ?? []);
  return {
    ...drafts[0],
    cites: uniqueBy(cites, ({ file, span }) => `${span.start} ${span.end} ${file.path}`),
    proof: uniqueBy(proof, (receipt) => JSON.stringify(receipt)),
  };
}

/** One result for each cause, worst first. */
export function settle(results: readonly Result[]): Result[] {
  const cited = withoutPlantedQuotes(results.filter(({ cites }) => cites.length > 0)).map(weighed);
  const sorted = withLedgerFolded(withoutSettledDisputes(withoutDisputedCopies(cited)), SETTLED_BY_CODE)
    .map(capped)
    .sort(worstFirst);
  return [...groupBy(sorted, fingerprintOf).values()].map(merged);
}
