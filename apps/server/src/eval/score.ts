import type { Finding, Kind, PileReceipt } from "@pilecheck/core";
import { isOfPile } from "@pilecheck/core/report/receipts";
import type { Label, Place } from "./labels.ts";

const CONFLICT_KINDS: Kind[] = ["contradiction", "instruction-conflict", "disagreement", "closed-but-open"];
// A finding that quotes half the pile would match every label.
const MAX_RECEIPT_LINES = 4;
const MAX_RECEIPTS = 12;

export interface Score {
  /** For each kind of label, how many were reported. */
  labels: Partial<Record<Label["expect"], { reported: number; of: number }>>;
  /** Red and yellow findings of the labelled sort that match no label. They may well be true. */
  unlabelled: number;
}

function isRaised({ kind, severity }: Finding, kinds: readonly Kind[]): boolean {
  return kinds.includes(kind) && severity !== "info";
}

function onLine({ file, line, endLine }: PileReceipt, place: Place): boolean {
  return file === place.file && line <= place.line && place.line <= endLine && endLine - line < MAX_RECEIPT_LINES;
}

function onWords(receipt: PileReceipt, place: Place): boolean {
  const from = receipt.line === place.line ? receipt.column : 1;
  const to = receipt.endLine === place.line ? receipt.endColumn : Infinity;
  return onLine(receipt, place) && from < place.endColumn && place.column < to;
}

function matches(finding: Finding, { expect, at }: Label): boolean {
  const receipts = finding.receipts.filter(isOfPile);
  const isFocused = finding.kind === "name-cluster" || receipts.length <= MAX_RECEIPTS;
  const coversAll = isFocused && at.every((place) => receipts.some((receipt) => onLine(receipt, place)));
  const isStale =
    isRaised(finding, ["stale"]) && at.some((place) => receipts.some((receipt) => onWords(receipt, place)));
  if (expect === "stale" || expect === "not-stale") return isStale;
  if (expect === "restatement" || expect === "name-cluster") return finding.kind === expect && coversAll;
  return (isRaised(finding, CONFLICT_KINDS) && coversAll) || (expect === "conflict" && isStale);
}

export function scoreOf(piles: readonly { labels: readonly Label[]; findings: readonly Finding[] }[]): Score {
  const score: Score = { labels: {}, unlabelled: 0 };
  for (const { labels, findings } of piles) {
    const counted = findings.filter(({ shadow }) => !shadow);
    for (const label of labels) {
      const { reported, of } = score.labels[label.expect] ?? { reported: 0, of: 0 };
      score.labels[label.expect] = {
        reported: reported + Number(counted.some((finding) => matches(finding, label))),
        of: of + 1,
      };
    }
    const scored = labels.flatMap(({ expect }): Kind[] => (expect.endsWith("stale") ? ["stale"] : CONFLICT_KINDS));
    score.unlabelled += counted.filter(
      (finding) => isRaised(finding, scored) && !labels.some((label) => matches(finding, label)),
    ).length;
  }
  return score;
}

/** Over the stale and conflict labels, the only ones that have opposites. Null where there is nothing to divide by. */
export function ratesOf({ labels }: Score): { precision: number | null; recall: number | null } {
  const total = (key: "reported" | "of", ...expects: Label["expect"][]): number =>
    expects.reduce((sum, expect) => sum + (labels[expect]?.[key] ?? 0), 0);
  const [found, wanted] = [total("reported", "stale", "conflict"), total("of", "stale", "conflict")];
  const raised = found + total("reported", "not-stale", "not-conflict");
  return { precision: raised ? found / raised : null, recall: wanted ? found / wanted : null };
}
