import type { Audit } from "@pilecheck/core";
import { introducedBy } from "@pilecheck/core/audit/introduced";
import { diffOf } from "@pilecheck/core/edits/hunks";
import type { Plan } from "@pilecheck/core/edits/plan";
import { selectLedger } from "../db/ledger.ts";
import { auditSite, type Desk, type Site, siteOf } from "../writer/site.ts";
import { overlayOf } from "../writer/stage.ts";
import { validated } from "../writer/write.ts";
import type { Evidence } from "./handler.ts";

export interface Trial extends Evidence {
  after: Audit;
}

/** With the project's ledger, so that a settled question is not opened again by a note. */
export function siteWithLedger(desk: Desk, dir: string, project = dir): Site {
  return { ...siteOf(desk, dir), ledger: selectLedger(desk.db, project) };
}

export async function pileOf(site: Site): Promise<Pick<Audit["facts"], "files" | "rawFiles">> {
  return (await auditSite({ ...site, code: false, history: false })).facts;
}

export function evidenceOf(change: Pick<Plan, "patches">, before: Audit, after: Audit): Evidence {
  const results = introducedBy(before, after).filter(({ finding }) => !finding.shadow);
  return { diff: diffOf(change), results, checksFailed: after.checksFailed };
}

/** Audits the pile as a plan would leave it, and writes nothing. It refuses what the writer would refuse. */
export async function tryPlan(site: Site, plan: Plan): Promise<Trial> {
  const overlay = overlayOf(await validated({ site, plan }));
  const [before, after] = await Promise.all([auditSite(site), auditSite(site, overlay)]);
  return { ...evidenceOf(plan, before, after), after };
}
