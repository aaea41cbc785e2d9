import type { ReactNode } from "react";
import type { Slot } from "./weeks.ts";

const WIDTH = 104;
const HEIGHT = 28;

/** Drawn without the chart library, which the first page does not load. */
export function Sparkline({ slots }: { slots: Slot[] }): ReactNode {
  const drift = ({ red, yellow }: Slot): number => (red ?? 0) + (yellow ?? 0);
  const peak = Math.max(1, ...slots.map(drift));
  const step = WIDTH / slots.length;

  return (
    <svg width={WIDTH} height={HEIGHT} viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
      {slots.map((slot, index) => {
        const height = Math.max(1.5, (drift(slot) / peak) * HEIGHT);
        return (
          <rect
            key={slot.monday}
            x={index * step}
            y={HEIGHT - height}
            width={step * 0.7}
            height={height}
            rx="1"
            fill={slot.red === null ? "var(--line)" : "var(--accent-fill)"}
          />
        );
      })}
    </svg>
  );
}
