import type { DecisionBody } from "@pilecheck/server/api";
import type { ReactNode } from "react";
import { Icon } from "../ui/icon.tsx";
import { Menu } from "../ui/menu.tsx";

const REASONS = { Wrong: "The finding is wrong", Intended: "The text is intended" };

export function RejectMenu({ onDecide }: { onDecide: (decision: DecisionBody) => void }): ReactNode {
  const label = (
    <>
      <Icon name="down" size={13} />
      <span className="visually-hidden">Give a reason</span>
    </>
  );
  return (
    <Menu label={label} shortcut="R">
      {(close) => (
        <form
          className="menu-form"
          onSubmit={(event) => {
            event.preventDefault();
            const form = new FormData(event.currentTarget);
            close();
            onDecide({ action: "reject", reason: [form.get("why"), form.get("note")].filter(Boolean).join(": ") });
          }}
        >
          {Object.entries(REASONS).map(([why, words], index) => (
            <label key={why} className="choice">
              <input type="radio" name="why" value={why} defaultChecked={index === 0} /> {words}
            </label>
          ))}
          <input className="field" name="note" aria-label="Note" placeholder="Note (optional)" maxLength={1000} />
          <button type="submit" className="button primary">
            Save
          </button>
        </form>
      )}
    </Menu>
  );
}
