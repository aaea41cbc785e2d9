import type { Kind } from "@pilecheck/core";

/** Rough minutes to settle a finding in one place. Editing a name is quick; choosing between two sides is not. */
const MINUTES: Record<Kind, number> = {
  stale: 2,
  "instruction-conflict": 5,
  contradiction: 5,
  disagreement: 3,
  "closed-but-open": 2,
  rumor: 5,
  restatement: 3,
  "name-cluster": 3,
  load: 10,
  hygiene: 2,
  security: 15,
};

/** Each further file adds a minute. */
export function minutesToFix(kind: Kind, files: number): number {
  return MINUTES[kind] + Math.max(files - 1, 0);
}
