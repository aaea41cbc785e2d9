import { percent, plural } from "@pilecheck/core/text/wording";
import type { TidyReport } from "@pilecheck/core/tidy/tidy";
import { say } from "../output.ts";
import { showDiff } from "./print-edit.ts";

const TOP_SECTIONS = 10;

function printMeasures(report: TidyReport): void {
  const { sections, sentShare, preservedShare, meanReduction, suggestedThresholds } = report;
  say(
    `${plural(report.linesPruned, "line")} to prune: ${percent(report.prunedShare)} of the pile's ${report.pileLines}.`,
  );
  say(`Sections for a model: ${percent(sentShare)} of ${sections} (aim for 10 to 50%).`);
  if (preservedShare !== null) say(`Preserved by the model: ${percent(preservedShare)} (aim for under 30%).`);
  if (meanReduction !== null) say(`Mean reduction of a changed section: ${percent(meanReduction)}.`);
  if (suggestedThresholds) say(`Suggested setting: "tidyThresholds": ${JSON.stringify(suggestedThresholds)}`);
  say("");
}

function printScores({ scores }: TidyReport): void {
  const worst = scores.filter(({ archaeology, density }) => archaeology + density > 0).slice(0, TOP_SECTIONS);
  if (worst.length === 0) return;
  say("Archaeology  Density  Section");
  for (const { archaeology, density, file, line, heading } of worst) {
    say(`${String(archaeology).padStart(11)}  ${String(density).padStart(7)}  ${file}:${line} ${heading}`);
  }
  say("");
}

export function printProposals(proposals: TidyReport["proposals"]): void {
  for (const { id, operation, rung, reason, evidence, draft, diff } of proposals) {
    say(`# ${id} ${operation}${rung ? ` (${rung})` : ""}: ${reason}`);
    if (evidence) say(`# See ${evidence}`);
    if (draft) say(`# First set up ${draft.name}:`, ...draft.text.split("\n").map((line) => `#   ${line}`));
    showDiff(diff);
  }
}

export function printTidy(report: TidyReport): void {
  printMeasures(report);
  printScores(report);
  printProposals(report.proposals);
  for (const { file, line, reason } of report.rejected)
    say(`Rejected the model's answer for ${file}:${line}: ${reason}.`);
  for (const { what, why } of report.skipped) say(`Not done: ${what}, because ${why}.`);
}
