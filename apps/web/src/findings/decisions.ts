import type { DecisionBody, Finding, State } from "@pilecheck/server/api";
import type { Decision } from "../api/findings.ts";
import { DAY_MS, formatDay } from "../text/format.ts";

export const STATE_AFTER: Record<DecisionBody["action"], State> = {
  accept: "accepted",
  snooze: "snoozed",
  reject: "rejected",
  reopen: "open",
};

export function snoozeFor(days: number): DecisionBody & { until: string } {
  return { action: "snooze", until: new Date(Date.now() + days * DAY_MS).toISOString() };
}

/** The decision that puts a finding back as it is here. A snooze that has since ended is not begun again. */
export function restoring(
  { id, state, snoozedUntil }: Pick<Finding, "id" | "state" | "snoozedUntil">,
  now: number,
): Decision {
  if (state === "accepted") return { id, action: "accept" };
  if (state === "rejected") return { id, action: "reject" };
  if (snoozedUntil && Date.parse(snoozedUntil) > now) return { id, action: "snooze", until: snoozedUntil };
  return { id, action: "reopen" };
}

export function describeDecision({ action, until }: DecisionBody): string {
  if (action === "snooze") return until ? `Snoozed until ${formatDay(until)}` : "Snoozed";
  return { accept: "Accepted", reject: "Rejected", reopen: "Reopened" }[action];
}

/** The nearest loaded finding in one direction that is not `skipped`. */
export function neighbour(
  rows: (Finding | undefined)[],
  from: number,
  step: 1 | -1,
  skipped: Set<string>,
): Finding | undefined {
  let at = from + step;
  while (skipped.has(rows[at]?.id ?? "")) at += step;
  return rows[at];
}
