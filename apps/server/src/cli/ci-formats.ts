import type { Report } from "@pilecheck/core";
import { openRepository } from "@pilecheck/core/git/repository";
import { pathFrom } from "@pilecheck/core/pile/machine";
import { renderGithub } from "@pilecheck/core/report/github";
import { renderMarkdown } from "@pilecheck/core/report/markdown";
import { renderSarif } from "@pilecheck/core/report/sarif";
import { readVersion } from "./bundle.ts";

const RENDERERS = { sarif: renderSarif, markdown: renderMarkdown, github: renderGithub };

export type Format = keyof typeof RENDERERS;

export async function renderForCi(report: Report, format: Format): Promise<string> {
  const { repository } = await openRepository(report.project, process.env);
  const folder = (repository && pathFrom(repository.root, report.project)) ?? "";
  return RENDERERS[format](report, { folder, version: readVersion() });
}
