import type { ReactNode } from "react";

/** Why a write within a card failed. */
export function Fault({ error }: { error: Error | null }): ReactNode {
  if (!error) return null;
  return (
    <p className="fault card-note" role="alert">
      {error.message}
    </p>
  );
}
