import { type ReactNode, useEffect, useEffectEvent } from "react";
import { Prose } from "../ui/prose.tsx";
import type { Outcome } from "./use-decisions.ts";

const SHOWN_MS = 10_000;

interface ToastProps {
  outcome: Outcome | null;
  onUndo: () => void;
  onDismiss: () => void;
}

/** Says what became of a decided finding, since it leaves the list at once. A fault stays until it is dismissed. */
export function DecisionToast({ outcome, onUndo, onDismiss }: ToastProps): ReactNode {
  const dismiss = useEffectEvent(onDismiss);
  useEffect(() => {
    if (!outcome || outcome.isFault) return;
    const timer = setTimeout(() => dismiss(), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  if (outcome?.isFault) {
    return (
      <div className="toast">
        <p className="fault" role="alert">
          <strong>{outcome.title}</strong> {outcome.detail}
        </p>
        <button type="button" className="link" onClick={onDismiss}>
          Dismiss
        </button>
      </div>
    );
  }
  return (
    <div className="toast" role="status">
      {outcome && (
        <>
          <strong>{outcome.title}</strong>
          <span className="truncate faint">
            <Prose text={outcome.detail} />
          </span>
          {outcome.canUndo && (
            <button type="button" className="link" aria-keyshortcuts="u" onClick={onUndo}>
              Undo
            </button>
          )}
        </>
      )}
    </div>
  );
}
