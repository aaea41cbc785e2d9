import { type ReactNode, useEffect, useRef, useState } from "react";
import { useKeys } from "./keys.ts";

interface MenuProps {
  label: ReactNode;
  className?: string;
  /** A key that opens it. */
  shortcut?: string;
  children: (close: () => void) => ReactNode;
}

/** Focuses the panel's first control, and moves the panel in from the edge of a narrow screen. */
function enter(panel: HTMLElement | null): void {
  if (!panel) return;
  const overhang = panel.getBoundingClientRect().right - (window.innerWidth - 14);
  if (overhang > 0) panel.style.left = `${-overhang}px`;
  panel.querySelector<HTMLElement>("a, button, input")?.focus();
}

/** A button that discloses a panel, which closes on Escape and when the pointer or the focus goes elsewhere. */
export function Menu({ label, className = "button", shortcut, children }: MenuProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  useKeys(shortcut ? { [shortcut]: () => setOpen(true) } : {});

  useEffect(() => {
    if (!isOpen) return;
    const listeners = new AbortController();
    const closeIfOutside = (event: Event): void => {
      if (event.target instanceof Node && !root.current?.contains(event.target)) setOpen(false);
    };
    const closeOnEscape = (event: KeyboardEvent): void => {
      if (event.key !== "Escape") return;
      setOpen(false);
      button.current?.focus();
    };
    document.addEventListener("pointerdown", closeIfOutside, { signal: listeners.signal });
    document.addEventListener("focusin", closeIfOutside, { signal: listeners.signal });
    document.addEventListener("keydown", closeOnEscape, { signal: listeners.signal });
    return () => listeners.abort();
  }, [isOpen]);

  function close(): void {
    setOpen(false);
    button.current?.focus();
  }

  return (
    <div className="menu" ref={root}>
      <button ref={button} type="button" className={className} aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {label}
      </button>
      {isOpen && (
        <div className="menu-panel" ref={enter}>
          {children(close)}
        </div>
      )}
    </div>
  );
}
