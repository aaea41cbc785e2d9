import type { HistoryEntry } from "@pilecheck/server/api";
import type { ReactNode } from "react";
import { formatDay } from "../text/format.ts";
import { Age } from "../ui/age.tsx";

const EVENTS: Record<HistoryEntry["event"], string> = {
  found: "Found by an audit",
  fixed: "No longer seen",
  regressed: "Came back after it was fixed",
  returned: "Came back, and kept its state",
  reopened: "Reopened, since it changed after the decision",
  accept: "Accepted: needs fixing",
  snooze: "Snoozed",
  reject: "Marked as not a problem",
  reopen: "Reopened",
};

export function FindingHistory({ history }: { history: HistoryEntry[] }): ReactNode {
  const newestFirst = history.map((entry, position) => ({ ...entry, position })).reverse();
  return (
    <section className="finding-section">
      <h3>History</h3>
      <ol className="history">
        {newestFirst.map(({ position, at, event, until, branch, reason }) => (
          <li key={position}>
            {EVENTS[event]}
            {until && ` until ${formatDay(until)}`}
            {reason && `: “${reason}”`}
            <span className="faint">
              {branch && ` on ${branch}`} · <Age time={at} />
            </span>
          </li>
        ))}
      </ol>
    </section>
  );
}
