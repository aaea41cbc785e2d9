import { type ReactNode, useRef } from "react";
import { useKeys } from "../ui/keys.ts";

const KEYS = [
  ["j", "Next finding"],
  ["k", "Previous finding"],
  ["a", "Accept: needs fixing"],
  ["s", "Snooze for a week"],
  ["Shift S", "Snooze for another time"],
  ["r", "Not a problem"],
  ["Shift R", "Not a problem, with a reason"],
  ["u", "Undo the last decision"],
  ["x", "Select, to decide several at once"],
  ["c", "Copy as a prompt for my agent"],
  ["/", "Search"],
  ["?", "Show these keys"],
];

export function KeyHelp(): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const show = (): void => dialog.current?.showModal();
  useKeys({ "?": show });

  return (
    <>
      <button type="button" className="button key-help-button" onClick={show}>
        Keys <kbd>?</kbd>
      </button>
      <dialog ref={dialog} className="dialog card" aria-label="Keyboard shortcuts">
        <form className="card-header" method="dialog">
          <h2>Keyboard shortcuts</h2>
          <button type="submit" className="link">
            Close
          </button>
        </form>
        <dl className="key-list">
          {KEYS.map(([key, meaning]) => (
            <div key={key}>
              <dt>{meaning}</dt>
              <dd>
                <kbd>{key}</kbd>
              </dd>
            </div>
          ))}
        </dl>
      </dialog>
    </>
  );
}
