import { sum } from "../collections.ts";
import type { SectionOutcome } from "./advice.ts";
import { isFlagged, type Scores, type Thresholds } from "./scan.ts";

/** Shares lie between 0 and 1. What only a model's answers can tell is null without them. */
export interface Measures {
  sections: number;
  sentShare: number;
  preservedShare: number | null;
  meanReduction: number | null;
  thresholds: Thresholds;
  /** Null when the present ones are the best. */
  suggestedThresholds: Thresholds | null;
}

const SENT = { least: 0.1, most: 0.5 };
const MOST_PRESERVED = 0.3;
const HIGHEST_THRESHOLD = 20;

export function share(part: number, whole: number): number {
  return whole === 0 ? 0 : part / whole;
}

/** The nearest thresholds that send a share within the aim, and of two that are as near, those that send more. */
function suggest(sections: readonly Scores[], now: Thresholds, preserved: number): Thresholds | null {
  const sent = (thresholds: Thresholds): number =>
    share(sections.filter((section) => isFlagged(section, thresholds)).length, sections.length);
  const sentNow = sent(now);
  // A model that preserves much of what it is sent is being sent too much.
  const fits = (value: number): boolean =>
    value >= SENT.least && value <= SENT.most && (preserved < MOST_PRESERVED || value < sentNow);
  if (fits(sentNow)) return null;
  const steps = Array.from({ length: HIGHEST_THRESHOLD }, (_, at) => at + 1);
  const distance = ({ archaeology, density }: Thresholds): number =>
    Math.abs(archaeology - now.archaeology) + Math.abs(density - now.density);
  const fitting = steps
    .flatMap((archaeology) => steps.map((density) => ({ archaeology, density })))
    .filter((one) => fits(sent(one)));
  return fitting.sort((a, b) => distance(a) - distance(b) || sent(b) - sent(a))[0] ?? null;
}

export function measure(
  sections: readonly Scores[],
  thresholds: Thresholds,
  outcomes: readonly SectionOutcome[],
): Measures {
  const preserved = share(outcomes.filter(({ outcome }) => outcome === "preserved").length, outcomes.length);
  const changed = outcomes.filter(({ outcome }) => outcome === "changed");
  return {
    sections: sections.length,
    sentShare: share(sections.filter((section) => isFlagged(section, thresholds)).length, sections.length),
    preservedShare: outcomes.length > 0 ? preserved : null,
    meanReduction: changed.length > 0 ? sum(changed.map(({ reduction }) => reduction)) / changed.length : null,
    thresholds,
    suggestedThresholds: suggest(sections, thresholds, preserved),
  };
}
