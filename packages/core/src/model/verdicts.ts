import type { Ruling } from "@pilecheck/prompts/judge";
import type { Result } from "../audit/audit.ts";
import { unique } from "../collections.ts";
import type { Judgement, Kind } from "../report/types.ts";
import { maskSecrets } from "../text/secrets.ts";
import { shorten } from "../text/wording.ts";
import type { Model } from "./model.ts";

export interface Vote {
  ruling: Ruling;
  model: Model;
}

/** The offline findings that rest on a reading of words. The others are measured, or proved by the repository. */
const DOUBTFUL_KINDS: Kind[] = [
  "instruction-conflict",
  "contradiction",
  "disagreement",
  "closed-but-open",
  "rumor",
  "hygiene",
];

export function isOpenToJudge({ check, shadow, severity, proof = [], model }: Result): boolean {
  if (shadow || check.kind === "security") return false;
  return model !== undefined || (severity !== "info" && proof.length === 0 && DOUBTFUL_KINDS.includes(check.kind));
}

function verdictOf({ ruling: { verdict, confident } }: Vote): Judgement["verdict"] {
  return verdict === "false-positive" && !confident ? "ambiguous" : verdict;
}

/** Judges that differ leave a finding ambiguous. It is dismissed only when all of them are sure. */
export function withVerdict(result: Result, votes: readonly Vote[], whyUnjudged: string): Result {
  const families = unique(votes.map(({ model }) => model.family));
  const common = {
    models: votes.map(({ model }) => model.name),
    ...(result.severity === "red" && { crossVerified: families.length > 1 }),
  };
  const [first] = votes;
  if (!first) return { ...result, judgement: { verdict: "unjudged", reason: whyUnjudged, ...common } };
  const isUnanimous = unique(votes.map(verdictOf)).length === 1;
  const verdict = isUnanimous ? verdictOf(first) : "ambiguous";
  const reasonOf = ({ ruling }: Vote): string => shorten(maskSecrets(ruling.reason), 400);
  const reason = isUnanimous ? reasonOf(first) : votes.map((vote) => `${vote.model.name}: ${reasonOf(vote)}`).join(" ");
  return {
    ...result,
    severity: verdict === "ambiguous" && result.severity === "red" ? "yellow" : result.severity,
    shadow: verdict === "false-positive",
    judgement: { verdict, reason, quote: first.ruling.quote, ...common },
  };
}
