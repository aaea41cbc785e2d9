import type { ReactNode } from "react";
import { SeverityIcon } from "../ui/severity-icon.tsx";
import type { Measure } from "./measures.ts";

export function LegendKey({ measure: { severity, colour, label } }: { measure: Measure }): ReactNode {
  return (
    <span className="legend-key">
      {severity ? <SeverityIcon severity={severity} isLabelled /> : <i style={{ background: colour }} />}
      {label}
    </span>
  );
}
