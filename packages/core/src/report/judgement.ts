import { listOf } from "../text/wording.ts";
import type { Judgement } from "./types.ts";

const VERDICT_WORDS: Record<Judgement["verdict"], string> = {
  real: "Judged real",
  "false-positive": "Dismissed",
  ambiguous: "Judged ambiguous",
  unjudged: "Not judged",
};

/** A verdict in one line. */
export function judgementLine({ verdict, models, reason, crossVerified }: Judgement): string {
  const by = models.length > 0 ? ` by ${listOf(models)}` : "";
  return `${VERDICT_WORDS[verdict]}${by}${crossVerified === false ? ", not cross-verified" : ""}: ${reason}`;
}
