import { type ReactNode, useId, useState } from "react";
import { Icon } from "./icon.tsx";

interface PathFormProps {
  label: string;
  placeholder: string;
  isPending: boolean;
  error: Error | null;
  /** Calls `clear` once the path is added. A refused one stays in the field, to be corrected. */
  onAdd: (path: string, clear: () => void) => void;
}

export function PathForm({ label, placeholder, isPending, error, onAdd }: PathFormProps): ReactNode {
  const [path, setPath] = useState("");
  const errorId = useId();
  return (
    <form
      className="path-form"
      onSubmit={(event) => {
        event.preventDefault();
        onAdd(path.trim(), () => setPath(""));
      }}
    >
      <input
        className="field"
        required
        spellCheck={false}
        aria-label={label}
        aria-invalid={error !== null}
        aria-describedby={error ? errorId : undefined}
        placeholder={placeholder}
        value={path}
        onChange={(event) => setPath(event.target.value)}
      />
      <button type="submit" className="button primary" disabled={isPending}>
        <Icon name="plus" /> Add
      </button>
      {error && (
        <p id={errorId} className="fault" role="alert">
          {error.message}
        </p>
      )}
    </form>
  );
}
