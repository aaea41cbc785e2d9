import { type ReactNode, useEffect, useRef, useState } from "react";

interface MenuProps {
  label: ReactNode;
  className?: string;
  children: (close: () => void) => ReactNode;
}

/** A button that discloses a panel, which closes on Escape and when the pointer or the focus goes elsewhere. */
export function Menu({ label, className = "button", children }: MenuProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  const button = useRef<HTMLButtonElement>(null);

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
      {isOpen && <div className="menu-panel">{children(close)}</div>}
    </div>
  );
}
