import type { Severity, WeekPoint } from "@pilecheck/server/api";
import { KIND_WORDING, KINDS, SEVERITY_WORDING } from "../text/wording.ts";

/** One set of bars in a chart. */
export interface Measure {
  label: string;
  colour: string;
  /** So that it differs from its neighbour in more than colour. */
  isHatched?: boolean;
  severity?: Severity;
  of(point: WeekPoint): number | null;
}

export const BY_SEVERITY: Measure[] = (["red", "yellow"] as const).map((severity) => ({
  label: SEVERITY_WORDING[severity].label,
  colour: `var(--${severity}-fill)`,
  isHatched: severity === "yellow",
  severity,
  of: (point) => point[severity],
}));

/** The kinds that these weeks have any drift of. */
export function byKind(points: WeekPoint[]): Measure[] {
  const measures = KINDS.map(
    (kind, index): Measure => ({
      label: KIND_WORDING[kind].label,
      colour: `var(--series-${index + 1})`,
      of: ({ byKind: { [kind]: counts } }) => (counts ? counts.red + counts.yellow : 0),
    }),
  );
  return measures.filter((measure) => points.some((point) => measure.of(point)));
}

export const MOVEMENT: Measure[] = [
  { label: "Opened", colour: "var(--accent-fill)", of: ({ opened }) => opened },
  { label: "Fixed", colour: "var(--green-fill)", of: ({ fixed }) => fixed },
];

export const SIZE: Measure[] = [{ label: "Size", colour: "var(--series-muted)", of: ({ bytes }) => bytes }];
