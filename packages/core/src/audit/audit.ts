import type { Check, Confirmed, Draft, Facts } from "../checks/check.ts";
import type { Finding, Judgement, ModelUsage, Report, Skipped } from "../report/types.ts";

/** A check's draft. */
export interface Result extends Draft {
  check: Pick<Check, "id" | "kind">;
  shadow: boolean;
  /** The model whose reading it rests on. */
  model?: string;
  judgement?: Judgement;
}

export interface ModelRun {
  usage: ModelUsage;
  milliseconds: number;
  deferred: Skipped[];
  /** Only in these files does the absence of a model's finding mean anything. */
  filesRead: string[];
}

/** The report, and what it was made from. */
export interface Audit {
  report: Report;
  facts: Facts;
  /** For each finding of the report, in the same order. */
  results: { finding: Finding; result: Result }[];
  /** The ids of the checks that ran to their end, and of those that failed. */
  checksRun: string[];
  checksFailed: string[];
  /** The fingerprints of causes that could be neither proved nor ruled out. */
  unverified: string[];
  confirmed: Confirmed[];
  model?: ModelRun | undefined;
  branch: string | null;
  commit: string | null;
}
