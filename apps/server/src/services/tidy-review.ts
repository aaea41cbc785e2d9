import type { Edit, Tidy } from "../http/api.ts";
import { auditSite } from "../writer/site.ts";
import type { Context } from "./context.ts";
import { hasModel, requireCounsel } from "./counsel.ts";
import { auditAgain, siteOfProject } from "./edits.ts";
import { applyProposals, approved, consultModel, reviewPile } from "./tidy.ts";

export async function getTidy(context: Context, projectId: string): Promise<Tidy> {
  const site = siteOfProject(context, projectId);
  const { report } = await reviewPile(context, site, await auditSite(site));
  return { ...report, hasModel: await hasModel(site) };
}

export async function askForTidy(context: Context, projectId: string): Promise<void> {
  const site = siteOfProject(context, projectId);
  await consultModel(context, site, await auditSite(site), await requireCounsel(context, site));
}

export async function approveTidy(context: Context, projectId: string, ids: string[]): Promise<Edit> {
  const site = siteOfProject(context, projectId);
  const review = await reviewPile(context, site, await auditSite(site));
  return auditAgain(context, await applyProposals(context, site, approved(review, ids)));
}
