import { printable } from "../text/printable.ts";
import { tallyOf } from "./markdown.ts";
import { placeOf, repositoryPath, sentencesOf, sinceLine } from "./places.ts";
import type { Finding, Report } from "./types.ts";

const COMMANDS = { red: "error", yellow: "warning", info: "notice" };
const MAX_RECEIPTS = 5;

function escaped(text: string, reserved: RegExp): string {
  return printable(text).replace(reserved, encodeURIComponent);
}

function annotationOf(finding: Finding, folder: string): string {
  const [first] = finding.receipts.filter((receipt) => receipt.source !== "git");
  const file = first && repositoryPath(first.file, folder);
  const { line, endLine, column, endColumn } = first ?? {};
  // GitHub takes columns only within one line, and counts the last one in.
  const columns = line === endLine &&
    column &&
    endColumn && { col: column, endColumn: Math.max(endColumn - 1, column) };
  const properties = Object.entries({
    ...(file && { file, line, endLine, ...columns }),
    title: `pilecheck: ${finding.check}`,
  })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}=${escaped(String(value), /[%:,]/g)}`);
  const quotes = finding.receipts.slice(0, MAX_RECEIPTS).map((receipt) => `${placeOf(receipt)}: ${receipt.quote}`);
  const message = [...sentencesOf(finding), ...quotes].map((text) => escaped(text, /%/g)).join("%0A");
  return `::${COMMANDS[finding.severity]} ${properties.join(",")}::${message}`;
}

/** Workflow commands that put each finding on its line. `folder` is the project's place in its repository. */
export function renderGithub(report: Report, { folder }: { folder: string }): string {
  const findings = report.findings.filter(({ shadow }) => !shadow);
  return [
    ...findings.map((finding) => annotationOf(finding, folder)),
    ...report.skipped.map(({ what, why }) => printable(`Not checked: ${what} (${why})`)),
    ...(report.since ? [sinceLine(report.since)] : []),
    `pilecheck: ${tallyOf(findings)}\n`,
  ].join("\n");
}
