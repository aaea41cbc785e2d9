import { inCommit, type Removal } from "../git/history.ts";
import type { GitReceipt } from "../report/types.ts";

/** What follows a path's name in a message. */
export function removalWording({ commit, renamedTo }: Removal): string {
  return `was ${renamedTo ? `renamed to ${renamedTo}` : "removed"} ${inCommit(commit)}`;
}

export function removalReceipt({ path, commit, date, renamedTo }: Removal): GitReceipt {
  return { source: "git", commit, date, quote: renamedTo ? `${path} → ${renamedTo}` : `removed ${path}` };
}
