import type { Series, WeekPoint } from "@pilecheck/server/api";
import type { ReactNode } from "react";
import { TREND_WEEKS } from "../api/trend.ts";
import { driftOf, ORIGIN_WORDING, toSlots } from "./weeks.ts";

const WIDTH = 104;

interface SparklineProps {
  series: Series | undefined;
  measure?: (point: WeekPoint) => number;
  height?: number;
}

/** Drawn without the chart library, which the first page does not load. */
export function Sparkline({ series, measure = driftOf, height = 28 }: SparklineProps): ReactNode {
  if (!series) return null;
  const slots = toSlots(series.weeks, TREND_WEEKS, Date.now());
  const peak = Math.max(1, ...series.weeks.map(measure));
  const step = WIDTH / slots.length;

  return (
    <svg
      className="sparkline"
      width={WIDTH}
      height={height}
      viewBox={`0 0 ${WIDTH} ${height}`}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <title>{`${ORIGIN_WORDING[series.origin].label}, the past ${TREND_WEEKS} weeks`}</title>
      {slots.map(({ monday, point }, index) => {
        const value = point && measure(point);
        const bar = Math.max(1.5, ((value ?? 0) / peak) * height);
        const look = value === undefined ? "gap" : point?.checksChanged ? "changed" : value === 0 ? "zero" : "value";
        return (
          <rect
            key={monday}
            data-look={look}
            x={index * step}
            y={height - bar}
            width={step * 0.7}
            height={bar}
            rx="0.75"
          />
        );
      })}
    </svg>
  );
}
