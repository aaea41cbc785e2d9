import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { Icon } from "./icon.tsx";
import { useKeys } from "./keys.ts";

const PAUSE_MS = 200;

interface SearchFieldProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

/** Reports its text when the typing pauses. "/" enters it, and Enter or Escape gives the keys back to the page. */
export function SearchField({ label, value, onChange }: SearchFieldProps): ReactNode {
  const [draft, setDraft] = useState<string | null>(null);
  const report = useEffectEvent(onChange);
  const input = useRef<HTMLInputElement>(null);
  useKeys({ "/": () => input.current?.focus() });

  useEffect(() => {
    if (draft === null) return;
    if (draft === value) return setDraft(null);
    const timer = setTimeout(() => report(draft), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft, value]);

  return (
    <label className="search-field">
      <Icon name="search" size={14} />
      <input
        ref={input}
        aria-keyshortcuts="/"
        onKeyDown={(event) => ["Enter", "Escape"].includes(event.key) && event.currentTarget.blur()}
        className="field"
        type="search"
        aria-label={label}
        placeholder="Search"
        value={draft ?? value}
        onChange={(event) => setDraft(event.target.value)}
      />
    </label>
  );
}
