import { mergeConfig } from "@pilecheck/core/config/config";
import { loadUserConfig } from "@pilecheck/core/config/load-config";
import { fixablesOf } from "@pilecheck/core/edits/fixes/index";
import { addDays } from "../calendar.ts";
import { selectEdits } from "../db/edits.ts";
import { selectProject } from "../db/projects.ts";
import { selectRejected } from "../db/rejections.ts";
import { selectRun } from "../db/runs.ts";
import { screenFixes } from "../writer/screen.ts";
import { auditSite, type Site, siteOf } from "../writer/site.ts";
import { applyScreened } from "../writer/unattended.ts";
import type { Context } from "./context.ts";
import { findCounsel } from "./counsel.ts";
import { auditAgain } from "./edits.ts";

/** A project is audited at every save, and its files should not change under its owner's hands that often. */
const REST_DAYS = 7;

async function isDue({ db, now }: Context, { dir, userConfigPath }: Site): Promise<boolean> {
  if (!userConfigPath || !mergeConfig(...(await loadUserConfig(userConfigPath, dir))).unattendedFixes) return false;
  const [last] = selectEdits(db, { project: dir, source: "unattended" });
  return !last || addDays(new Date(last.at), REST_DAYS) <= now();
}

/** Does nothing unless the user has switched it on. What a person rejected, or took back, is left alone. */
export async function fixUnattended(context: Context, projectId: string): Promise<void> {
  const { db } = context;
  const project = selectProject(db, projectId);
  const site = project && siteOf(context, project.path);
  if (!site || !(await isDue(context, site))) return;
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

/** Returns the way to stop. */
export function fixAfterRuns(context: Context): () => void {
  return context.changes.listen(({ type, runId, projectId }) => {
    if (type !== "run-ended" || !runId || !projectId || selectRun(context.db, runId)?.status !== "ok") return;
    context.queue.add(`fix ${runId}`, () => fixUnattended(context, projectId));
  });
}
