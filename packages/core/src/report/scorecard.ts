import { sum } from "../collections.ts";
import { printable } from "../text/printable.ts";
import { kilobytes, listOf, plural } from "../text/wording.ts";
import { judgementLine } from "./judgement.ts";
import { KIND_WORDING, KINDS, SEVERITIES } from "./kinds.ts";
import { placeOf, sinceLine } from "./places.ts";
import { isProof } from "./receipts.ts";
import type { Finding, Receipt, Report } from "./types.ts";

export interface ScorecardOptions {
  color: boolean;
  /** How many findings are shown. */
  limit?: number | undefined;
  /** The command that lists the rest. */
  showAll?: string | undefined;
  /** Follows the advice on what to mend first. */
  nextStep?: string | undefined;
}

type Totals = Omit<Report, "findings">;

/** A report, or a snapshot that keeps its findings beside it. */
type Scored = { report: Report } | { report: Totals; findings: readonly Finding[] };

const STYLES = { red: "1;31", yellow: "1;33", info: "36", strong: "1", faint: "2", marked: "1;4" };
const MAX_RECEIPTS = 4;
const MAX_QUOTE_SIDE = 60;

type Paint = (style: keyof typeof STYLES, text: string) => string;

function quoteLine(receipt: Receipt, paint: Paint): string {
  if (!("mark" in receipt) || !receipt.mark) return printable(receipt.quote);
  const [start, end] = receipt.mark;
  const [before, after] = [receipt.quote.slice(0, start), receipt.quote.slice(end)];
  const marked = receipt.quote.slice(start, end);
  return [
    printable(before.length > MAX_QUOTE_SIDE ? `…${before.slice(-MAX_QUOTE_SIDE)}` : before),
    paint("marked", printable(marked.length > 2 * MAX_QUOTE_SIDE ? `${marked.slice(0, 2 * MAX_QUOTE_SIDE)}…` : marked)),
    printable(after.length > MAX_QUOTE_SIDE ? `${after.slice(0, MAX_QUOTE_SIDE)}…` : after),
  ].join("");
}

function findingLines(
  { severity, message, check, action, receipts, judgement, cause }: Finding,
  paint: Paint,
): string[] {
  const proof = receipts.find(isProof);
  const shown = [...new Set([...receipts.slice(0, MAX_RECEIPTS - 1), proof ?? receipts[MAX_RECEIPTS - 1]])].filter(
    (receipt) => receipt !== undefined,
  );
  const indent = " ".repeat(9);
  const more = receipts.length - shown.length;
  return [
    "",
    `  ${paint(severity, severity.padEnd(6))} ${paint("strong", printable(message))} ${paint("faint", `[${check}]`)}`,
    ...shown.map(
      (receipt) => `${indent}${paint("faint", `| ${printable(placeOf(receipt))}`)}  ${quoteLine(receipt, paint)}`,
    ),
    ...(more > 0 ? [`${indent}${paint("faint", `| and ${plural(more, "more receipt")}`)}`] : []),
    ...(judgement ? [`${indent}${paint("faint", printable(judgementLine(judgement)))}`] : []),
    ...(cause ? [`${indent}Cause: ${printable(cause)}`] : []),
    `${indent}→ ${printable(action)}`,
  ];
}

/** They count nowhere, but a judge can be wrong. */
function dismissedLines(findings: readonly Finding[], paint: Paint): string[] {
  const rows = findings.flatMap(({ message, judgement }) =>
    judgement?.verdict === "false-positive"
      ? [`  - ${printable(message)}`, `    ${paint("faint", printable(judgementLine(judgement)))}`]
      : [],
  );
  return rows.length > 0 ? ["", paint("strong", "Dismissed by the judge"), ...rows] : [];
}

function countLines(summary: Report["summary"], paint: Paint): string[] {
  const width = Math.max(...KINDS.map((kind) => KIND_WORDING[kind].label.length));
  return KINDS.filter((kind) => summary[kind] !== null).map((kind) => {
    const { label, meaning } = KIND_WORDING[kind];
    const count = `${String(summary[kind]).padStart(5)}  ${label.padEnd(width)}`;
    return `${paint(summary[kind] ? "strong" : "faint", count)}  ${paint("faint", meaning)}`;
  });
}

function agentLines({ agents = [] }: Totals, paint: Paint): string[] {
  const width = Math.max(...agents.map(({ name }) => name.length));
  const rows = agents.map(({ name, files, bytes, estimatedTokens, cutBytes, hiddenFiles }) => {
    const losses = [
      cutBytes > 0 && `${kilobytes(cutBytes)} cut`,
      hiddenFiles > 0 && `${plural(hiddenFiles, "file")} hidden`,
    ];
    const size = `${plural(files, "file")}, ${kilobytes(bytes)}, about ${plural(estimatedTokens, "token")}`;
    return [`  ${name.padEnd(width)}  ${size}`, ...losses.flatMap((loss) => (loss ? paint("yellow", loss) : []))].join(
      "; ",
    );
  });
  return rows.length > 0 ? ["", paint("strong", "Loaded at start"), ...rows] : [];
}

function skippedLines({ skipped, summary }: Totals, paint: Paint): string[] {
  const unrun = KINDS.filter((kind) => summary[kind] === null).map((kind) => KIND_WORDING[kind].label.toLowerCase());
  const rows = [
    ...skipped,
    ...(unrun.length > 0 ? [{ what: listOf(unrun, KINDS.length), why: "no such check ran" }] : []),
  ];
  if (rows.length === 0) return [];
  return ["", paint("strong", "Not checked"), ...rows.map(({ what, why }) => `  - ${printable(`${what}: ${why}`)}`)];
}

function adviceOn([worst]: readonly Finding[]): string {
  const [receipt] = worst?.receipts ?? [];
  if (!worst || !receipt) return "Nothing needs mending.";
  const lead = worst.severity === "info" ? "Nothing is urgent. When there is time, start" : "Start";
  return `${lead} at ${printable(placeOf(receipt))}. ${printable(worst.action)}.`;
}

const NO_PILE = [
  "It has no memory pile. pilecheck looked, in every folder, for CLAUDE.md, AGENTS.md and GEMINI.md; rules and skills",
  "under .claude, .cursor, .github, .kiro, .windsurf, .clinerules and the like; MEMORY.md, memory-bank and",
  ".serena/memories; and then for the same in the folders above and in your home folder. Add other files with --file.",
];

export function renderScorecard(
  scored: Scored,
  { color, limit = Infinity, showAll, nextStep }: ScorecardOptions,
): string {
  const paint: Paint = (style, text) => (color ? `\u001b[${STYLES[style]}m${text}\u001b[0m` : text);
  const { report } = scored;
  const all = "findings" in scored ? scored.findings : scored.report.findings;
  const findings = all.filter(({ shadow }) => !shadow);
  const title = `${paint("strong", "pilecheck")} ${printable(report.project)}`;
  if (report.files.length === 0) return [title, ...NO_PILE, ...skippedLines(report, paint), ""].join("\n");

  const size = kilobytes(sum(report.files.map(({ bytes }) => bytes)));
  const tally = SEVERITIES.map((severity) => {
    const count = findings.filter((finding) => finding.severity === severity).length;
    return paint(count ? severity : "faint", `${count} ${severity}`);
  });
  const hidden = findings.length - limit;
  return [
    title,
    `${plural(report.files.length, "file")}, ${size}, ${plural(report.claims, "claim")}: ${tally.join(", ")}`,
    ...(report.since ? [sinceLine(report.since)] : []),
    "",
    ...countLines(report.summary, paint),
    ...agentLines(report, paint),
    ...findings.slice(0, limit).flatMap((finding) => findingLines(finding, paint)),
    ...(hidden > 0 ? ["", `  and ${hidden} more${showAll ? `: ${showAll}` : ""}`] : []),
    ...dismissedLines(all, paint),
    ...skippedLines(report, paint),
    "",
    `${paint("strong", "Next")}  ${adviceOn(findings)}`,
    ...(nextStep ? [`      ${nextStep}`] : []),
    "",
  ].join("\n");
}
