import type { Check } from "../checks/check.ts";
import type { Kind } from "../report/types.ts";

/** The ids under which the detector reports. They are no offline checks, and run only with a model. */
export const PROSE_CHECKS = ["prose-conflict", "prose-restatement", "prose-against-code"] as const;

export function proseCheck(kind: Kind): Pick<Check, "id" | "kind"> {
  const [conflict, restatement, againstCode] = PROSE_CHECKS;
  return { kind, id: kind === "stale" ? againstCode : kind === "restatement" ? restatement : conflict };
}
