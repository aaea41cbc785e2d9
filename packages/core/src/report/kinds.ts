import type { Kind, Severity } from "./types.ts";

export interface KindWording {
  label: string;
  /** A few words that explain a count. */
  meaning: string;
}

/** In the order that findings of one severity are listed. */
export const KIND_WORDING: Record<Kind, KindWording> = {
  security: { label: "Security", meaning: "secrets, hidden text or planted instructions" },
  "instruction-conflict": { label: "Instruction conflicts", meaning: "a note opposes an instruction" },
  stale: { label: "Stale", meaning: "the repository says otherwise" },
  contradiction: { label: "Contradictions", meaning: "one place says do, another says don't" },
  disagreement: { label: "Disagreements", meaning: "two values for one thing" },
  "closed-but-open": { label: "Closed but open", meaning: "finished work still listed as open" },
  load: { label: "Load", meaning: "text that an agent misses or overpays for" },
  rumor: { label: "Rumors", meaning: "said to be done, with nothing to show" },
  hygiene: { label: "Hygiene", meaning: "clutter and malformed values" },
  restatement: { label: "Restatements", meaning: "one fact kept in several places" },
  "name-cluster": { label: "Name clusters", meaning: "one thing under several spellings" },
};

export const KINDS = Object.keys(KIND_WORDING) as [Kind, ...Kind[]];

/** Worst first. */
export const SEVERITIES = ["red", "yellow", "info"] as const satisfies Severity[];

export function isWorse(severity: Severity, than: Severity): boolean {
  return SEVERITIES.indexOf(severity) < SEVERITIES.indexOf(than);
}
