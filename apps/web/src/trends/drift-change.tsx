import type { Series } from "@pilecheck/server/api";
import type { ReactNode } from "react";
import { BackfillProgress } from "./backfill-progress.tsx";
import { describeChange } from "./weeks.ts";

/** It names its series, since the counts beside it may include notes that git does not have. */
export function DriftChange({ series }: { series: Series | undefined }): ReactNode {
  if (!series) return "\u00a0";
  if (series.backfill) return <BackfillProgress backfill={series.backfill} />;
  const change = describeChange(series.weeks);
  if (!change) return "No earlier week to compare with";
  return series.origin === "git" ? `${change}, in committed files` : change;
}
