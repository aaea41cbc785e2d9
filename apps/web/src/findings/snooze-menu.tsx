import type { DecisionBody } from "@pilecheck/server/api";
import type { ReactNode } from "react";
import { DAY_MS, formatDay } from "../text/format.ts";
import { Icon } from "../ui/icon.tsx";
import { Menu } from "../ui/menu.tsx";
import { snoozeFor } from "./decisions.ts";

const SNOOZES = [
  { label: "For a day", days: 1 },
  { label: "For a week", days: 7 },
  { label: "For a month", days: 30 },
];

/** As a date field wants it, in the person's own time zone. */
function tomorrow(): string {
  return new Date(Date.now() + DAY_MS - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function SnoozeMenu({ onDecide }: { onDecide: (decision: DecisionBody) => void }): ReactNode {
  const label = (
    <>
      <Icon name="clock" /> Snooze <Icon name="down" size={13} />
    </>
  );
  return (
    <Menu label={label} shortcut="S">
      {(close) => {
        const decide = (decision: DecisionBody): void => {
          close();
          onDecide(decision);
        };
        return (
          <>
            {SNOOZES.map(({ label, days }) => (
              <button key={days} type="button" className="menu-item" onClick={() => decide(snoozeFor(days))}>
                <span>{label}</span> <small>{formatDay(snoozeFor(days).until)}</small>
              </button>
            ))}
            <form
              className="menu-form"
              onSubmit={(event) => {
                event.preventDefault();
                const day = new FormData(event.currentTarget).get("day");
                decide({ action: "snooze", until: new Date(`${day}T00:00`).toISOString() });
              }}
            >
              <label>
                To a date <input className="field" type="date" name="day" required min={tomorrow()} max="9998-12-31" />
              </label>
              <button type="submit" className="button">
                Set the date
              </button>
            </form>
          </>
        );
      }}
    </Menu>
  );
}
