export const STATES = ["open", "accepted", "snoozed", "rejected", "fixed"] as const;
export type State = (typeof STATES)[number];

/** Still there, and not dismissed: these are the findings that count. */
export const UNRESOLVED_STATES: readonly State[] = ["open", "accepted", "snoozed"];

/** What a person can decide. */
export const ACTIONS = ["accept", "snooze", "reject", "reopen"] as const;
export type Action = (typeof ACTIONS)[number];

/**
 * What an audit can see happen to a finding. It is `returned` when it comes back with its decision, and `reopened` when
 * it has outgrown its decision.
 */
export const SIGHTINGS = ["found", "fixed", "regressed", "returned", "reopened"] as const;
export type Sighting = (typeof SIGHTINGS)[number];
