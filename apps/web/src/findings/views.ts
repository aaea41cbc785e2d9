import type { Counts, Severity, State } from "@pilecheck/server/api";
import { SEVERITIES } from "../text/wording.ts";

export interface View {
  label: string;
  states: State[];
  severities: Severity[];
  count: (counts: Counts) => number;
  empty: { title: string; text: string };
}

function stateView(state: State, label: string, empty: View["empty"]): View {
  return { label, states: [state], severities: SEVERITIES, count: (counts) => counts.byState[state], empty };
}

/** The tabs of the findings page, in order. */
export const VIEWS = {
  inbox: {
    label: "Inbox",
    states: ["open"],
    severities: ["red", "yellow"],
    count: (counts) => counts.inbox,
    empty: { title: "The inbox is empty", text: "No red or yellow finding is waiting for a decision." },
  },
  info: {
    label: "Info",
    states: ["open"],
    severities: ["info"],
    count: (counts) => counts.byState.open - counts.inbox,
    empty: { title: "Nothing to note", text: "Findings that are only worth knowing wait here, outside the inbox." },
  },
  accepted: stateView("accepted", "Accepted", {
    title: "Nothing to fix",
    text: "A finding that you accept stays here until an audit sees it fixed.",
  }),
  snoozed: stateView("snoozed", "Snoozed", {
    title: "Nothing is snoozed",
    text: "A snoozed finding comes back on its date, or sooner if its receipts change.",
  }),
  rejected: stateView("rejected", "Rejected", {
    title: "Nothing is rejected",
    text: "Findings that you mark as not a problem are kept here, and count as no drift.",
  }),
  fixed: stateView("fixed", "Fixed", {
    title: "Nothing is fixed yet",
    text: "Correct a line and audit again: its finding moves here.",
  }),
  unresolved: {
    label: "All unresolved",
    states: ["open", "accepted", "snoozed"],
    severities: SEVERITIES,
    count: (counts) => counts.red + counts.yellow + counts.info,
    empty: { title: "Nothing is unresolved", text: "No finding is open, accepted or snoozed." },
  },
} satisfies Record<string, View>;

export type ViewName = keyof typeof VIEWS;

export const VIEW_NAMES = Object.keys(VIEWS) as ViewName[];

/** The tab that lists a finding. */
export function viewOf({ state, severity }: { state: State; severity: Severity }): ViewName {
  if (state !== "open") return state;
  return severity === "info" ? "info" : "inbox";
}
