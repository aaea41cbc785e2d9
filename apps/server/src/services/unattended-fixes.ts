import { mergeConfig } from "@pilecheck/core/config/config";
import { loadUserConfig } from "@pilecheck/core/config/load-config";
import { fixablesOf } from "@pilecheck/core/edits/fixes/index";
import { selectEdits } from "../db/edits.ts";
import { selectProject } from "../db/projects.ts";
import { selectRejected } from "../db/rejections.ts";
import { screenFixes } from "../writer/screen.ts";
import { auditSite, type Site, siteOf } from "../writer/site.ts";
import { applyScreened } from "../writer/unattended.ts";
import type { Context } from "./context.ts";
import { findCounsel } from "./counsel.ts";
import { auditAgain } from "./edits.ts";

async function isSwitchedOn({ dir, userConfigPath }: Site): Promise<boolean> {
  return Boolean(userConfigPath && mergeConfig(...(await loadUserConfig(userConfigPath, dir))).unattendedFixes);
}

/** Does nothing unless the user has switched it on. What a person rejected, or took back, is left alone. */
export async function fixUnattended(context: Context, projectId: string): Promise<void> {
  const { db } = context;
  const project = selectProject(db, projectId);
  const site = project && siteOf(context, project.path);
  if (!site || !(await isSwitchedOn(site))) return;
  const audit = await auditSite(site);
  const rejected = selectRejected(db, site.dir);
  const findings = fixablesOf(audit).filter(
    ({ fingerprint }) =>
      !rejected.has(fingerprint) && selectEdits(db, { project: site.dir, fingerprint, state: ["undone"] }).length === 0,
  );
  const edit = await applyScreened(
    context,
    site,
    await screenFixes(site, audit, findings, await findCounsel(context, site)),
  );
  if (edit) auditAgain(context, edit);
}
