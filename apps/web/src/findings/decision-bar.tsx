import type { DecisionBody, Finding } from "@pilecheck/server/api";
import type { MouseEvent, ReactNode } from "react";
import { useDecision } from "../api/findings.ts";
import { DAY_MS, formatDay } from "../text/format.ts";
import { Icon } from "../ui/icon.tsx";
import { Menu } from "../ui/menu.tsx";

const SNOOZES = [
  { label: "For a day", days: 1 },
  { label: "For a week", days: 7 },
  { label: "For a month", days: 30 },
];

interface DecisionBarProps {
  finding: Finding;
  onDecided: (finding: Finding) => void;
}

/** The next finding's buttons appear under the pointer, so a double click would decide that one unseen. */
function dropSecondClick(event: MouseEvent): void {
  if (event.detail > 1) event.stopPropagation();
}

export function DecisionBar({ finding, onDecided }: DecisionBarProps): ReactNode {
  const { mutate, isPending, error } = useDecision(finding.id);
  const decide = (decision: DecisionBody): void => mutate(decision, { onSuccess: onDecided });
  const { state } = finding;

  return (
    <fieldset className="decisions" aria-label="Decide" disabled={isPending} onClickCapture={dropSecondClick}>
      {state !== "accepted" && (
        <button type="button" className="button primary" onClick={() => decide({ action: "accept" })}>
          <Icon name="check" /> Accept: needs fixing
        </button>
      )}
      <SnoozeMenu onSnooze={(until) => decide({ action: "snooze", until })} />
      {state !== "rejected" && (
        <button type="button" className="button" onClick={() => decide({ action: "reject" })}>
          <Icon name="reject" /> Not a problem
        </button>
      )}
      {state !== "open" && (
        <button type="button" className="button" onClick={() => decide({ action: "reopen" })}>
          <Icon name="undo" /> Reopen
        </button>
      )}
      {error && <p role="alert">Your decision was not saved. {error.message}</p>}
    </fieldset>
  );
}

function SnoozeMenu({ onSnooze }: { onSnooze: (until: string) => void }): ReactNode {
  const daysFromNow = (days: number): string => new Date(Date.now() + days * DAY_MS).toISOString();
  const label = (
    <>
      <Icon name="clock" /> Snooze <Icon name="down" size={13} />
    </>
  );
  return (
    <Menu label={label}>
      {(close) =>
        SNOOZES.map(({ label, days }) => (
          <button
            key={days}
            type="button"
            className="menu-item"
            onClick={() => {
              close();
              onSnooze(daysFromNow(days));
            }}
          >
            <span>{label}</span> <small>{formatDay(daysFromNow(days))}</small>
          </button>
        ))
      }
    </Menu>
  );
}
