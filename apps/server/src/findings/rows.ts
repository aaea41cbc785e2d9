import type { Finding, Receipt, Spelling, TrackedFinding } from "@pilecheck/core";
import { KINDS, SEVERITIES } from "@pilecheck/core/report/kinds";
import { isOfPile } from "@pilecheck/core/report/receipts";
import type { FindingRow, FindingTextRow } from "../db/tables/findings.ts";
import { stampOf } from "../hashes.ts";

type Described = "fingerprint" | "kind" | "check" | "severity" | "via" | "shadow" | "files" | "sortKey";

/** The owner of findings that lie wholly in user-level files. A project's path is absolute, so it cannot clash. */
export const USER_OWNER = "user";

/** The owner of findings that lie between projects. */
export const ACROSS_OWNER = "projects";

export function digestOf(finding: TrackedFinding, spellings: Spelling[]): string {
  return stampOf([finding, spellings]);
}

export function toColumns(finding: TrackedFinding): Pick<FindingRow, Described> {
  const { fingerprint, kind, check, severity, via } = finding;
  const files = finding.receipts.flatMap((receipt) => (isOfPile(receipt) ? [fileOf(receipt)] : []));
  const shadow = finding.shadow === true;
  return { fingerprint, kind, check, severity, via, shadow, files: [...new Set(files)], sortKey: sortKeyOf(finding) };
}

export function toTexts(findingId: string, finding: TrackedFinding, spellings: Spelling[]): FindingTextRow {
  const { message, action, check, receipts, claimKeys, excerpts } = finding;
  const words = [message, action, check, ...receipts.flatMap((receipt) => [fileOf(receipt), receipt.quote])];
  return {
    findingId,
    search: words.join("\n").toLowerCase(),
    message,
    action,
    receipts,
    claimKeys,
    spellings,
    excerpts,
    byModel: { model: finding.model, judgement: finding.judgement },
  };
}

/** Worst first, then by kind, file and line. */
function sortKeyOf({ severity, kind, receipts: [first] }: Finding): string {
  const line = first && "line" in first ? (first.line ?? 0) : 0;
  const rank = `${SEVERITIES.indexOf(severity)}${String(KINDS.indexOf(kind)).padStart(2, "0")}`;
  return `${rank} ${first ? fileOf(first) : ""} ${String(line).padStart(7, "0")}`;
}

function fileOf(receipt: Receipt): string {
  return receipt.source === "git" ? "" : receipt.file;
}
