import { cutCase } from "@pilecheck/core/cases/saved-case";
import { diskTree } from "@pilecheck/core/tree/disk-tree";
import { selectJudgedFindings } from "../db/judged-findings.ts";
import { writeCase } from "../eval/case-folder.ts";
import { judgementOf } from "../findings/track-record.ts";
import { auditSite } from "../writer/site.ts";
import type { Context } from "./context.ts";
import { siteOfProject } from "./edits.ts";
import { ConflictError } from "./errors.ts";
import { getFinding } from "./findings.ts";

/** A case that did not show the false alarm could never fail, so none is saved that does not. */
export async function saveCase(context: Context, findingId: string): Promise<{ file: string }> {
  const saved = getFinding(context, findingId);
  const [projectId = ""] = saved.projectIds;
  const { decision } = selectJudgedFindings(context.db, projectId).find(({ id }) => id === findingId) ?? {};
  if (saved.state !== "rejected" || judgementOf(decision) !== "wrong")
    throw new ConflictError("Only an offline finding that is rejected as wrong can be saved as a case.");
  const site = siteOfProject(context, projectId);
  const { results, facts } = await auditSite(site);
  const fresh = results.find(({ finding }) => finding.fingerprint === saved.fingerprint);
  const cut = fresh && (await cutCase({ ...fresh.result, ...fresh.finding }, diskTree(site.dir), facts.today));
  if (!cut) {
    throw new ConflictError(
      "This finding does not show in a small, redacted cut of the files, so no case was saved. " +
        "It may rest on history, your settings or a secret.",
    );
  }
  return { file: writeCase(context.env, saved, cut) };
}
