import type { Audit } from "@pilecheck/core";
import type { Counsel } from "@pilecheck/core/edits/model-fixes";
import { RefusedError } from "@pilecheck/core/edits/plan";
import { askForAdvice } from "@pilecheck/core/tidy/ask-model";
import { type Proposal, planTidy, reasonOf } from "@pilecheck/core/tidy/proposal";
import { proposeTidy, reportTidy, type TidyReport } from "@pilecheck/core/tidy/tidy";
import { diskTree } from "@pilecheck/core/tree/disk-tree";
import type { StoredEdit } from "../db/edits.ts";
import { selectRejected } from "../db/rejections.ts";
import { saveAdvice, selectAdvice } from "../db/tidy-advice.ts";
import type { Desk, Site } from "../writer/site.ts";
import { writeEdit } from "../writer/write.ts";

export interface Review {
  proposals: Proposal[];
  report: TidyReport;
}

/** The advice is kept, so that it can be approved later. A model that gave no answer at all replaces none. */
export async function consultModel({ db, now }: Desk, site: Site, audit: Audit, counsel: Counsel): Promise<void> {
  const fresh = await askForAdvice(audit, counsel);
  const earlier = fresh.outcomes.length === 0 && fresh.skipped.length > 0 && selectAdvice(db, site.dir);
  saveAdvice(db, {
    project: site.dir,
    at: now().toISOString(),
    advice: earlier ? { ...earlier, skipped: fresh.skipped } : fresh,
  });
}

/** Calls no model. It uses what one advised last, as far as the pile still reads the same. */
export async function reviewPile({ db }: Desk, site: Site, audit: Audit): Promise<Review> {
  const advice = selectAdvice(db, site.dir);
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
