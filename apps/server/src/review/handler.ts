import type { Audit } from "@pilecheck/core";
import type { ShownHunk } from "@pilecheck/core/edits/hunks";
import type { Plan } from "@pilecheck/core/edits/plan";
import type { ItemRow } from "../db/tables/review-items.ts";
import type { Site } from "../writer/site.ts";

/** What a person sees before deciding. */
export interface Evidence {
  diff: ShownHunk[];
  /** The findings that the item brings. */
  results: Audit["results"];
  checksFailed: string[];
}

/** All that sets one kind of item apart. Each function refuses an item that is no longer what was queued. */
export interface ItemHandler {
  examine(site: Site, item: ItemRow): Promise<Evidence>;
  /** What the one writer must write to carry out the decision, if anything. */
  approve(site: Site, item: ItemRow): Promise<Plan | undefined>;
  reject?(site: Site, item: ItemRow): Promise<Plan | undefined>;
  /** Clears away what was kept for the decision. */
  discard?(site: Site, item: ItemRow): void;
}
