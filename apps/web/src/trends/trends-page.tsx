import "./trends.css";
import type { TrendWeek } from "@pilecheck/server/api";
import { lazy, type ReactNode, Suspense } from "react";
import { TREND_WEEKS, useTrend } from "../api/projects.ts";
import { useProject } from "../shell/current-project.ts";
import { Card } from "../ui/card.tsx";
import { CrashBoundary } from "../ui/crash-boundary.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Loading } from "../ui/loading.tsx";
import { Notice } from "../ui/notice.tsx";
import { Page } from "../ui/page.tsx";
import { SeverityIcon } from "../ui/severity-icon.tsx";
import { WeekTable } from "./week-table.tsx";
import { describeChange, toSlots } from "./weeks.ts";

const TrendChart = lazy(async () => ({ default: (await import("./trend-chart.tsx")).TrendChart }));

export function TrendsPage(): ReactNode {
  const trend = useTrend(useProject().id);
  return (
    <Page
      title="Trends"
      lead="Red and yellow findings at the last saved audit of each week. Rejected ones do not count."
    >
      <Loaded query={trend}>{(weeks) => <Trend weeks={weeks} />}</Loaded>
    </Page>
  );
}

function Trend({ weeks }: { weeks: TrendWeek[] }): ReactNode {
  if (weeks.length === 0) {
    return (
      <Notice icon="trend" title={`No audit in the past ${TREND_WEEKS} weeks`}>
        Choose “Audit now” to add this week.
      </Notice>
    );
  }

  const legend = (
    <span className="legend">
      <SeverityIcon severity="red" isLabelled /> Red
      <SeverityIcon severity="yellow" isLabelled /> Yellow
      <i className="legend-clean" /> Clean
    </span>
  );
  return (
    <>
      <Card title="Drift by week" aside={legend}>
        <p className="chart-note faint">
          {describeChange(weeks) ?? "This is the first audited week. Each further one adds a bar"}. A week with no audit
          is left blank.
        </p>
        <div className="chart">
          <CrashBoundary>
            <Suspense fallback={<Loading />}>
              <TrendChart slots={toSlots(weeks, Date.now())} />
            </Suspense>
          </CrashBoundary>
        </div>
      </Card>
      <WeekTable weeks={weeks} />
    </>
  );
}
