import { printable } from "../text/printable.ts";
import { plural, shorten } from "../text/wording.ts";
import { SEVERITIES } from "./kinds.ts";
import { placeOf, sentencesOf, sinceLine } from "./places.ts";
import type { Finding, Report } from "./types.ts";

// With these a summary stays within the 65,536 characters of a comment on GitHub.
const MAX_LENGTH = 55_000;
const MAX_SKIPPED = 20;
const MAX_RECEIPTS = 4;
const MAX_LINE = 400;

const MARKS = { red: "🔴", yellow: "🟡", info: "🔵" };

export function tallyOf(findings: readonly Finding[]): string {
  return SEVERITIES.map((level) => `${findings.filter(({ severity }) => severity === level).length} ${level}`).join(
    ", ",
  );
}

/** The project's text stands only in code, where it can be no link, image, mention or markup. */
function codeBlock(lines: readonly string[]): string {
  const text = lines.map((line) => printable(shorten(line, MAX_LINE))).join("\n");
  const fence = "`".repeat(Math.max(2, ...(text.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return `${fence}text\n${text}\n${fence}`;
}

function sectionOf(finding: Finding): string {
  const { severity, check, receipts } = finding;
  const quotes = receipts.slice(0, MAX_RECEIPTS).map((receipt) => `${placeOf(receipt)}  ${receipt.quote}`);
  const more = receipts.length > MAX_RECEIPTS ? [`and ${plural(receipts.length - MAX_RECEIPTS, "more receipt")}`] : [];
  return `### ${MARKS[severity]} ${severity}: ${check}\n\n${codeBlock([...sentencesOf(finding), "", ...quotes, ...more])}`;
}

/** A summary for a pull request: red and yellow findings in full, and the rest as a count. */
export function renderMarkdown({ findings: all, files, since, skipped, status }: Report): string {
  const findings = all.filter(({ shadow }) => !shadow);
  const sections = findings.filter(({ severity }) => severity !== "info").map(sectionOf);
  let length = 0;
  const shown = sections.filter((section) => {
    length += section.length;
    return length <= MAX_LENGTH;
  });
  const unchecked = skipped.slice(0, MAX_SKIPPED).map(({ what, why }) => `${what}: ${why}`);
  const blocks = [
    `## pilecheck: ${tallyOf(findings)}`,
    `${plural(files.length, "file")} audited${status === "partial" ? ", in part" : ""}.${since ? ` ${sinceLine(since)}.` : ""}`,
    ...shown,
    ...(shown.length < sections.length ? [`And ${sections.length - shown.length} more, which \`--json\` lists.`] : []),
    ...(skipped.length > 0 ? [`### Not checked (${skipped.length})`, codeBlock(unchecked)] : []),
  ];
  return `${blocks.join("\n\n")}\n`;
}
