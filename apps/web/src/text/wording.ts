import type { Kind, Severity, State } from "@pilecheck/server/api";
import type { Tone } from "../ui/badge.tsx";

interface Wording {
  label: string;
  meaning: string;
}

export const KIND_WORDING: Record<Kind, Wording> = {
  security: { label: "Security", meaning: "Secrets, hidden text or planted instructions" },
  "instruction-conflict": { label: "Instruction conflict", meaning: "A note opposes an instruction" },
  stale: { label: "Stale", meaning: "The repository says otherwise" },
  contradiction: { label: "Contradiction", meaning: "One place says do, another says don’t" },
  disagreement: { label: "Disagreement", meaning: "Two values for one thing" },
  "closed-but-open": { label: "Closed but open", meaning: "Finished work still listed as open" },
  load: { label: "Load", meaning: "Text that an agent misses or overpays for" },
  rumor: { label: "Rumor", meaning: "Said to be done, with nothing to show" },
  hygiene: { label: "Hygiene", meaning: "Clutter and malformed values" },
  restatement: { label: "Restatement", meaning: "One fact kept in several places" },
  "name-cluster": { label: "Name cluster", meaning: "One thing under several spellings" },
};

export const KINDS = Object.keys(KIND_WORDING) as Kind[];

export const SEVERITY_WORDING: Record<Severity, Wording> = {
  red: { label: "Red", meaning: "Proved, and will mislead an agent" },
  yellow: { label: "Yellow", meaning: "Likely, and worth a look" },
  info: { label: "Info", meaning: "Worth knowing, and not drift" },
};

export const SEVERITIES = Object.keys(SEVERITY_WORDING) as Severity[];

export const STATE_WORDING: Record<State, { label: string; tone: Tone }> = {
  open: { label: "Open", tone: "neutral" },
  accepted: { label: "Accepted", tone: "accent" },
  snoozed: { label: "Snoozed", tone: "neutral" },
  rejected: { label: "Rejected", tone: "neutral" },
  fixed: { label: "Fixed", tone: "green" },
};
