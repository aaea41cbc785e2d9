import { InputError, type Kind, type Severity } from "@pilecheck/core";
import { tallyOf } from "@pilecheck/core/report/markdown";
import { plural } from "@pilecheck/core/text/wording";
import { type Note, planNote, propose } from "../review/proposals.ts";
import { tryPlan } from "../review/trial.ts";
import { auditSite, type Desk, type Site } from "../writer/site.ts";
import { asData, linesBrought, linesFor } from "./for-agent.ts";
import { isOutstanding, standingFindings } from "./standing-findings.ts";

// What each tool says. Our own words stand outside the fence, and the project's inside it.

export interface ListQuery {
  severity?: Severity | undefined;
  kind?: Kind | undefined;
  file?: string | undefined;
  limit: number;
  offset: number;
}

const WORST = 10;

function answer(verdict: string, lines: readonly string[]): string {
  return lines.length > 0 ? `${verdict}\n\n${asData(lines)}` : verdict;
}

export async function tellAudit(desk: Desk, site: Site): Promise<string> {
  const audit = await auditSite(site);
  const findings = (await standingFindings(desk, audit)).filter(isOutstanding);
  const { files, claims, skipped } = audit.report;
  const more = findings.length > WORST ? ` These are the worst ${WORST}; list_findings has the rest.` : "";
  return answer(`${plural(files.length, "file")}, ${plural(claims, "claim")}: ${tallyOf(findings)}.${more}`, [
    ...linesFor(audit, findings.slice(0, WORST), { receipts: 0 }),
    ...skipped.slice(0, WORST).map(({ what, why }) => `Not checked: ${what} (${why})`),
    ...(skipped.length > WORST ? [`Not checked: ${skipped.length - WORST} more`] : []),
  ]);
}

export async function tellList(
  desk: Desk,
  site: Site,
  { severity, kind, file, limit, offset }: ListQuery,
): Promise<string> {
  const audit = await auditSite(site);
  const all = (await standingFindings(desk, audit)).filter(
    (finding) =>
      isOutstanding(finding) &&
      finding.severity === (severity ?? finding.severity) &&
      finding.kind === (kind ?? finding.kind) &&
      (file === undefined || finding.receipts.some((receipt) => "file" in receipt && receipt.file === file)),
  );
  const page = all.slice(offset, offset + limit);
  const failed = audit.checksFailed.map((id) => `Not checked: the ${id} check failed`);
  return answer(`${page.length} of ${plural(all.length, "finding")}.`, [
    ...linesFor(audit, page, { receipts: 0 }),
    ...failed,
  ]);
}

export async function tellFinding(desk: Desk, site: Site, fingerprint: string): Promise<string> {
  const audit = await auditSite(site);
  const finding = (await standingFindings(desk, audit)).find((one) => one.fingerprint === fingerprint);
  if (!finding)
    throw new InputError("No finding has this fingerprint now. It may be fixed; list_findings has the rest.");
  return answer(
    `A ${finding.severity} ${finding.kind} finding, ${finding.state}.`,
    linesFor(audit, [finding], { receipts: 30 }),
  );
}

export async function tellCheck(site: Site, note: Note): Promise<string> {
  const plan = await planNote(site, note);
  const { after, results } = await tryPlan(site, plan);
  const lines = linesBrought(after, results);
  if (results.some(({ finding }) => finding.severity !== "info")) {
    return answer("Disputed: do not write it down as it is. Correct it, or ask the user which side is right.", lines);
  }
  const [patch] = plan.patches;
  const borneOut = after.confirmed
    .filter(({ confirmed: { file, span } }) => file.path === patch?.path && span.start >= (patch.before?.length ?? 0))
    .map(
      ({ confirmed: { file, span }, evidence }) => `Confirmed: ${file.text.slice(span.start, span.end)} (${evidence})`,
    );
  const verdict =
    borneOut.length > 0
      ? "Not disputed, and the repository confirms the parts below. The rest is unchecked."
      : "Not disputed, but unchecked: nothing in the repository confirms it either.";
  return answer(verdict, [...borneOut, ...lines]);
}

export async function tellProposal(desk: Desk, site: Site, note: Note & { source: string }): Promise<string> {
  const { item, trial } = await propose(desk, site, note);
  return answer(
    `Proposal ${item.id} waits for the user in the dashboard, with ${plural(trial.results.length, "finding")}. Nothing is written yet; do not write it yourself.`,
    [...item.files.map(({ path }) => `For ${path}`), ...linesBrought(trial.after, trial.results)],
  );
}
