import type { Audit } from "@pilecheck/core";
import { RefusedError } from "@pilecheck/core/edits/plan";
import type { Advice } from "@pilecheck/core/tidy/advice";
import { type Proposal, planTidy, reasonOf } from "@pilecheck/core/tidy/proposal";
import { proposeTidy, reportTidy, type TidyReport } from "@pilecheck/core/tidy/tidy";
import { diskTree } from "@pilecheck/core/tree/disk-tree";
import type { StoredEdit } from "../db/edits.ts";
import { selectRejected } from "../db/rejections.ts";
import { selectAdvice } from "../db/tidy-advice.ts";
import type { Desk, Site } from "../writer/site.ts";
import { writeEdit } from "../writer/write.ts";

export interface Review {
  proposals: Proposal[];
  report: TidyReport;
}

/** Calls no model. Without `advice` it uses what one advised last, as far as the pile still reads the same. */
export async function reviewPile(
  { db }: Desk,
  site: Site,
  audit: Audit,
  advice: Advice | undefined = selectAdvice(db, site.dir),
): Promise<Review> {
  const proposals = await proposeTidy(audit, diskTree(site.dir), { advice, rejected: selectRejected(db, site.dir) });
  return { proposals, report: reportTidy(audit.facts, proposals, advice) };
}

/** An id is made of a proposal's words, so one whose lines have changed is no longer there. */
export function approved({ proposals }: Review, ids: readonly string[]): Proposal[] {
  const missing = ids.find((id) => !proposals.some((proposal) => proposal.id === id));
  if (missing) throw new RefusedError(`There is no proposal ${missing} for the pile as it is now. Review it again.`);
  return proposals.filter(({ id }) => ids.includes(id));
}

export function applyProposals(desk: Desk, site: Site, proposals: readonly Proposal[]): Promise<StoredEdit> {
  const history = proposals.flatMap(({ dropped }) => dropped.map((words) => `Dropped: ${words}`));
  const reasons = [...proposals.map(reasonOf), ...history];
  return writeEdit(desk, { site, plan: planTidy(proposals), source: "tidy", reasons });
}
