import type { Series } from "@pilecheck/server/api";
import type { ReactNode } from "react";

export function BackfillProgress({ backfill }: Pick<Series, "backfill">): ReactNode {
  if (!backfill) return null;
  return (
    <span className="backfill">
      <progress aria-label="Reading git history" value={backfill.done} max={backfill.total} />
      Reading git history: {backfill.done} of {backfill.total} weeks
    </span>
  );
}
