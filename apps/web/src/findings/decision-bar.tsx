import type { DecisionBody, State } from "@pilecheck/server/api";
import type { MouseEvent, ReactNode } from "react";
import { Icon } from "../ui/icon.tsx";
import { RejectMenu } from "./reject-menu.tsx";
import { SnoozeMenu } from "./snooze-menu.tsx";

interface DecisionBarProps {
  /** Of the findings that it decides. */
  states: State[];
  onDecide: (decision: DecisionBody) => void;
}

/** The next finding's buttons appear under the pointer, so a double click would decide that one unseen. */
function dropSecondClick(event: MouseEvent): void {
  if (event.detail > 1) event.stopPropagation();
}

export function DecisionBar({ states, onDecide }: DecisionBarProps): ReactNode {
  const canBecome = (state: State): boolean => states.some((other) => other !== state);
  return (
    <fieldset className="decisions" aria-label="Decide" onClickCapture={dropSecondClick}>
      {canBecome("accepted") && (
        <button
          type="button"
          className="button primary"
          aria-keyshortcuts="a"
          onClick={() => onDecide({ action: "accept" })}
        >
          <Icon name="check" /> Accept: needs fixing
        </button>
      )}
      <SnoozeMenu onDecide={onDecide} />
      {canBecome("rejected") && (
        <div className="split-button">
          <button type="button" className="button" aria-keyshortcuts="r" onClick={() => onDecide({ action: "reject" })}>
            <Icon name="reject" /> Not a problem
          </button>
          <RejectMenu onDecide={onDecide} />
        </div>
      )}
      {canBecome("open") && (
        <button type="button" className="button" onClick={() => onDecide({ action: "reopen" })}>
          <Icon name="undo" /> Reopen
        </button>
      )}
    </fieldset>
  );
}
