import type { Audit, Finding } from "@pilecheck/core";
import type { Fixable } from "@pilecheck/core/edits/fixes/fix";
import { ignoreFix } from "@pilecheck/core/edits/fixes/ignore";
import { byHand, findFixable, fixesOf } from "@pilecheck/core/edits/fixes/index";
import { suggestFix } from "@pilecheck/core/edits/model-fixes";
import { type Plan, RefusedError } from "@pilecheck/core/edits/plan";
import { generatorOf } from "@pilecheck/core/edits/validate";
import { ACROSS_PROJECTS } from "@pilecheck/core/shared/compare";
import { selectEdits } from "../db/edits.ts";
import type { Edit, FindingFixes, Preview } from "../http/api.ts";
import { auditSite, type Site } from "../writer/site.ts";
import type { Context } from "./context.ts";
import { hasModel, requireCounsel } from "./counsel.ts";
import { siteOfProject, toEdit } from "./edits.ts";
import { getFinding } from "./findings.ts";
import { offer } from "./previews.ts";

interface Located {
  site: Site;
  audit: Audit;
  finding: Fixable;
}

/** A saved finding, in the files as they are now. */
async function locate(context: Context, findingId: string): Promise<Located> {
  const saved = getFinding(context, findingId);
  if (saved.state === "rejected") throw new RefusedError("This finding is rejected. Reopen it to fix it.");
  if (saved.check === ACROSS_PROJECTS)
    throw new RefusedError("This finding lies between projects. Open the side that is wrong in your editor.");
  const site = siteOfProject(context, saved.projectIds[0] ?? "");
  const audit = await auditSite(site);
  const finding = findFixable(audit, saved as Finding);
  if (!finding) throw new RefusedError("Its lines have changed since the last audit. Audit again.");
  return { site, audit, finding };
}

function preview(context: Context, { site, finding }: Located, plan: Plan): Preview {
  return offer(context, { site, plan, source: "fix", reasons: [finding.message], fingerprints: [finding.fingerprint] });
}

export async function previewFixes(context: Context, findingId: string): Promise<FindingFixes> {
  const located = await locate(context, findingId);
  const { finding, audit } = located;
  const own = byHand(finding);
  return {
    fixes: fixesOf(finding, audit.facts).map((fix) => preview(context, located, fix)),
    byHand: own.patches.some(generatorOf) ? null : preview(context, located, own),
    canIgnore: finding.kind !== "security",
    hasModel: await hasModel(located.site),
  };
}

export async function previewIgnore(context: Context, findingId: string, reason: string): Promise<Preview> {
  const located = await locate(context, findingId);
  return preview(context, located, ignoreFix(located.finding, reason));
}

export async function previewSuggestion(context: Context, findingId: string): Promise<Preview> {
  const located = await locate(context, findingId);
  return preview(context, located, await suggestFix(located.finding, await requireCounsel(context, located.site)));
}

/** The last edit that was made for the finding, or held back. */
export function lastEditOf(context: Context, findingId: string): { edit: Edit | null } {
  const { fingerprint, projectIds } = getFinding(context, findingId);
  const [edit] = selectEdits(context.db, { project: siteOfProject(context, projectIds[0] ?? "").dir, fingerprint });
  return { edit: edit ? toEdit(edit) : null };
}
