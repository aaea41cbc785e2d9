import type { ClaimKey, Severity } from "@pilecheck/core";
import { isWorse } from "@pilecheck/core/report/kinds";
import type { Action, Sighting, State } from "./vocabulary.ts";

/** What a finding says, as far as a decision is concerned. */
export interface Covered {
  severity: Severity;
  claimKeys: ClaimKey[];
}

export interface FindingEvent {
  event: Sighting | Action;
  until?: string | null;
  /** What the person saw when they decided. */
  covered?: Covered | null;
  /** The audit that saw this happen ran on another branch than the one before. */
  branchChanged?: boolean;
}

export interface Standing {
  /** A snooze stays `snoozed` here: whoever reads the state compares `snoozedUntil` with the clock. */
  state: State;
  snoozedUntil: string | null;
  regressed: boolean;
  /** Still true while a rejected finding is gone, so that it counts in no week. */
  rejected: boolean;
}

const DECIDED_STATES: Partial<Record<Sighting | Action, State>> = {
  accept: "accepted",
  snooze: "snoozed",
  reject: "rejected",
};

const ARRIVALS_AND_DEPARTURES = new Set<Sighting | Action>(["found", "fixed", "regressed", "returned"]);

/** A finding's state follows from its events, oldest first, and from what it says now. */
export function deriveStanding(events: FindingEvent[], current: Covered): Standing {
  const last = events
    .filter(({ event }) => event in DECIDED_STATES || event === "reopen" || event === "regressed")
    .at(-1);
  const decided = last?.covered && covers(last.covered, current) ? DECIDED_STATES[last.event] : undefined;
  const gone = lastMovement(events)?.event === "fixed";
  const state = gone ? "fixed" : (decided ?? "open");
  return {
    state,
    snoozedUntil: state === "snoozed" ? (last?.until ?? null) : null,
    regressed: !gone && events.some(({ event }) => event === "regressed"),
    rejected: decided === "rejected",
  };
}

export function lastMovement(events: FindingEvent[]): FindingEvent | undefined {
  return events.filter(({ event }) => ARRIVALS_AND_DEPARTURES.has(event)).at(-1);
}

/** A new receipt, a changed value or a higher severity is more than was decided on. A lost receipt is not. */
function covers(decided: Covered, current: Covered): boolean {
  const known = new Set(decided.claimKeys.map(spell));
  return !isWorse(current.severity, decided.severity) && current.claimKeys.every((key) => known.has(spell(key)));
}

function spell({ file, claim }: ClaimKey): string {
  return JSON.stringify([file, claim]);
}
