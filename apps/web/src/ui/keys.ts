import { useEffect, useEffectEvent } from "react";

const TYPING = "input:not([type=checkbox]), textarea, select, dialog, .menu-panel";

/** Single-key shortcuts, by `KeyboardEvent.key`. They rest while the person types, or a menu or dialog has the focus. */
export function useKeys(handlers: Record<string, ((event: KeyboardEvent) => void) | undefined>): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    if (event.target instanceof Element && event.target.closest(TYPING)) return;
    const handler = handlers[event.key];
    if (!handler) return;
    event.preventDefault();
    handler(event);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    document.addEventListener("keydown", listener);
    return () => document.removeEventListener("keydown", listener);
  }, []);
}
