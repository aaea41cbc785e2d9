import { lazy, type ReactNode, Suspense } from "react";
import { Card } from "../ui/card.tsx";
import { CrashBoundary } from "../ui/crash-boundary.tsx";
import { Loading } from "../ui/loading.tsx";
import { LegendKey } from "./legend.tsx";
import type { ChartProps } from "./trend-chart.tsx";

const TrendChart = lazy(async () => ({ default: (await import("./trend-chart.tsx")).TrendChart }));

export function ChartCard({ title, aside, ...chart }: ChartProps & { title: string; aside?: ReactNode }): ReactNode {
  return (
    <Card title={title} aside={aside}>
      <p className="legend">
        {chart.measures.map((measure) => (
          <LegendKey key={measure.label} measure={measure} />
        ))}
        {chart.isDrift && (
          <span className="legend-key">
            <i className="legend-clean" /> Clean
          </span>
        )}
        {chart.slots.some(({ point }) => point?.checksChanged) && (
          <span className="legend-key">
            <i className="legend-changed" /> The checks or the model changed
          </span>
        )}
      </p>
      <div className="chart" data-main={chart.isDrift}>
        <CrashBoundary>
          <Suspense fallback={<Loading />}>
            <TrendChart {...chart} />
          </Suspense>
        </CrashBoundary>
      </div>
    </Card>
  );
}
