import type { ReactNode } from "react";
import { Prose } from "./prose.tsx";

/** Why a write failed. As a row of a card it needs the padding that a form has already. */
export function Fault({ error, isRow }: { error: Error | null; isRow?: boolean }): ReactNode {
  if (!error) return null;
  return (
    <p className={isRow ? "fault card-note" : "fault"} role="alert">
      <Prose text={error.message} />
    </p>
  );
}
