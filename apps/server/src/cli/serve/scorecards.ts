import { KINDS, printable, type Report, renderScorecard } from "@pilecheck/core";
import { UNRESOLVED_STATES } from "../../findings/vocabulary.ts";
import type { Finding, Project } from "../../http/api.ts";
import type { Client } from "../../serving/client.ts";
import { commandHint, shellWord } from "../hints.ts";

const TOP_FINDINGS = 5;

type Audited = Parameters<typeof renderScorecard>[0];

export function topOfScorecard(
  audited: Audited,
  options: { color: boolean; demo: boolean; nextStep?: string },
): string {
  const showAll = commandHint(
    `audit ${shellWord(audited.report.project)} --scorecard${options.demo ? " --no-home" : ""}`,
  );
  return renderScorecard(audited, { ...options, limit: TOP_FINDINGS, showAll }).trimEnd();
}

/** Drawn from what the server holds, so that it agrees with the page: rejected findings are in neither. */
export async function savedScorecard(client: Client, project: Project, color: boolean): Promise<string> {
  const { lastCompletedRun: run, counts } = project;
  if (!run?.summary) return summaryLine(project);
  const findings = await client.listAll<Finding>(`/projects/${project.id}/findings`, {
    state: UNRESOLVED_STATES.join(","),
  });
  const summary = { ...run.summary };
  for (const kind of KINDS) summary[kind] = counts.byKind[kind] || (summary[kind] === null ? null : 0);
  const report: Omit<Report, "findings"> = {
    schemaVersion: 1,
    status: run.status === "ok" ? "ok" : "partial",
    project: project.path,
    files: run.files,
    claims: run.claims ?? 0,
    summary,
    skipped: run.skipped,
  };
  const nextStep = counts.inbox > 0 ? "Open the dashboard to accept, snooze or reject each finding." : undefined;
  return topOfScorecard({ report, findings }, { color, demo: project.demo, nextStep });
}

export function summaryLine({ name, path, counts, lastRun }: Project): string {
  const outcome = lastRun?.error
    ? `not audited. ${lastRun.error}`
    : `${counts.red} red, ${counts.yellow} yellow, ${counts.inbox} in the inbox`;
  return printable(`${name} (${path}): ${outcome}`);
}
