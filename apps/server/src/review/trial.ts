import type { Audit } from "@pilecheck/core";
import { introducedBy } from "@pilecheck/core/audit/introduced";
import { diffOf } from "@pilecheck/core/edits/hunks";
import type { Plan } from "@pilecheck/core/edits/plan";
import { auditSite, type Site } from "../writer/site.ts";
import { overlayOf } from "../writer/stage.ts";
import { validated } from "../writer/write.ts";
import type { Evidence } from "./kind.ts";

export interface Trial extends Evidence {
  after: Audit;
}

/** Audits the pile as a plan would leave it, and writes nothing. It refuses what the writer would refuse. */
export async function tryPlan(site: Site, plan: Plan): Promise<Trial> {
  const overlay = overlayOf(await validated({ site, plan }));
  const [before, after] = await Promise.all([auditSite(site), auditSite(site, overlay)]);
  const results = introducedBy(before, after).filter(({ finding }) => !finding.shadow);
  return { diff: diffOf(plan), results, checksFailed: after.checksFailed, after };
}
