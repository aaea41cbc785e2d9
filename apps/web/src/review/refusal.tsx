import type { ReactNode } from "react";
import { Prose } from "../ui/prose.tsx";

export function Refusal({ error }: { error: Error | null }): ReactNode {
  return (
    error && (
      <p className="refusal" role="alert">
        <Prose text={error.message} />
      </p>
    )
  );
}
