import { KINDS } from "@pilecheck/core/report/kinds";
import type { Tally } from "../db/finding-lists.ts";
import type { Counts } from "../http/api.ts";
import { STATES, UNRESOLVED_STATES } from "./vocabulary.ts";

export function toCounts(tallies: Tally[]): Counts {
  const counts: Counts = { red: 0, yellow: 0, info: 0, inbox: 0, byKind: zeros(KINDS), byState: zeros(STATES) };
  for (const { state, kind, severity, total } of tallies) {
    counts.byState[state] += total;
    if (!UNRESOLVED_STATES.includes(state)) continue;
    counts[severity] += total;
    counts.byKind[kind] += total;
    if (state === "open" && severity !== "info") counts.inbox += total;
  }
  return counts;
}

function zeros<Key extends string>(keys: readonly Key[]): Record<Key, number> {
  return Object.fromEntries(keys.map((key) => [key, 0])) as Record<Key, number>;
}
