import type { Severity } from "@pilecheck/server/api";
import type { ReactNode } from "react";
import { SEVERITY_WORDING } from "../text/wording.ts";

// An octagon, a triangle and a ring: severity never rests on colour alone.
const SHAPES: Record<Severity, string> = {
  red: "M5.1 1h5.8L15 5.1v5.8L10.9 15H5.1L1 10.9V5.1ZM7.2 4.2v4.8h1.6V4.2ZM7.2 10.2v1.6h1.6v-1.6Z",
  yellow: "M7 1.8q1-1.2 2 0l6.3 11q.5 1.5-1 1.6H1.7q-1.5-.1-1-1.6ZM7.2 5.5v4.2h1.6V5.5ZM7.2 10.8v1.6h1.6v-1.6Z",
  info: "M8 1a7 7 0 1 0 0 14A7 7 0 0 0 8 1Zm0 1.4a5.6 5.6 0 1 1 0 11.2A5.6 5.6 0 0 1 8 2.4ZM7.3 7v4.4h1.4V7Zm0-2.4V6h1.4V4.6Z",
};

/** `isLabelled` says that the severity's name stands next to the icon already. */
export function SeverityIcon({ severity, isLabelled }: { severity: Severity; isLabelled?: boolean }): ReactNode {
  return (
    <svg
      className="severity-icon"
      data-tone={severity}
      width="14"
      height="14"
      viewBox="0 0 16 16"
      role="img"
      aria-label={SEVERITY_WORDING[severity].label}
      aria-hidden={isLabelled}
    >
      <path d={SHAPES[severity]} fill="currentColor" fillRule="evenodd" />
    </svg>
  );
}
