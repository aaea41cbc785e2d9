import type { ReactNode } from "react";

export type Tone = "neutral" | "accent" | "green" | "red" | "yellow" | "info";

export function Badge({ tone = "neutral", children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return (
    <span className="badge" data-tone={tone}>
      {children}
    </span>
  );
}
