import "./trends.css";
import type { Series } from "@pilecheck/server/api";
import type { ReactNode } from "react";
import { useNavigate, useSearchParams } from "react-router";
import { TREND_WEEKS, useSeries } from "../api/trend.ts";
import { useProject } from "../shell/current-project.ts";
import { formatBytes } from "../text/format.ts";
import { Loaded } from "../ui/loaded.tsx";
import { Notice } from "../ui/notice.tsx";
import { Page } from "../ui/page.tsx";
import { Tabs } from "../ui/tabs.tsx";
import { BackfillProgress } from "./backfill-progress.tsx";
import { ChartCard } from "./chart-card.tsx";
import { BY_SEVERITY, byKind, MOVEMENT, SIZE } from "./measures.ts";
import { WeekFindings } from "./week-findings.tsx";
import { WeekTable } from "./week-table.tsx";
import { describeChange, ORIGIN_WORDING, toSlots } from "./weeks.ts";

const RANGES = [12, 26, 52];
const ORIGINS = ["git", "run"] as const;

/** The present address with one parameter changed. */
function changed(search: URLSearchParams, name: string, value: string | undefined): string {
  const next = new URLSearchParams(search);
  if (value === undefined) next.delete(name);
  else next.set(name, value);
  return `?${next}`;
}

function Options({
  label,
  name,
  value,
  options,
}: {
  label: string;
  name: string;
  value: string;
  options: string[][];
}): ReactNode {
  const [search] = useSearchParams();
  const tabs = options.map(([option, words = ""]) => ({
    label: words,
    to: changed(search, name, option),
    isCurrent: option === value,
  }));
  return <Tabs label={label} tabs={tabs} isCompact />;
}

export function TrendsPage(): ReactNode {
  const [search] = useSearchParams();
  const range = RANGES.find((weeks) => String(weeks) === search.get("weeks")) ?? TREND_WEEKS;
  const query = useSeries(
    useProject().id,
    range,
    ORIGINS.find((origin) => origin === search.get("origin")),
  );
  return (
    <Page title="Trends" lead="Red and yellow findings, week by week. Rejected ones count in no week.">
      <Loaded query={query}>
        {(series) => (
          <>
            <div className="trend-tools">
              <Options
                label="Series"
                name="origin"
                value={series.origin}
                options={ORIGINS.map((origin) => [origin, ORIGIN_WORDING[origin].label])}
              />
              <Options
                label="Range"
                name="weeks"
                value={String(range)}
                options={RANGES.map((weeks) => [String(weeks), `${weeks} weeks`])}
              />
              <BackfillProgress backfill={series.backfill} />
            </div>
            {series.weeks.length > 0 ? (
              <Charts series={series} range={range} />
            ) : (
              <NoWeeks series={series} range={range} />
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function NoWeeks({ series: { origin, backfill }, range }: { series: Series; range: number }): ReactNode {
  if (origin === "run") {
    return (
      <Notice icon="trend" title={`No audit of a pile in the past ${range} weeks`}>
        Choose “Audit now” to add this week.
      </Notice>
    );
  }
  return (
    <Notice icon="commit" title={backfill ? "Reading git history" : "No committed pile"}>
      {backfill
        ? "Weeks appear as they are audited, the newest first."
        : `Git has none of the pile’s files in the past ${range} weeks.`}
    </Notice>
  );
}

function Charts({ series: { origin, weeks }, range }: { series: Series; range: number }): ReactNode {
  const [search] = useSearchParams();
  const navigate = useNavigate();
  const stack = search.get("by") === "kind" ? "kind" : "severity";
  const point = weeks.find(({ week }) => week === search.get("week"));
  const weekPath = (week: string | undefined): string => changed(search, "week", week);
  const shared = {
    slots: toSlots(weeks, range, Date.now()),
    week: point?.week,
    onWeek: (week: string) => navigate(weekPath(week)),
  };
  const stacks = [
    ["severity", "By severity"],
    ["kind", "By kind"],
  ];

  return (
    <>
      <p className="faint">
        <strong className="trend-change">{describeChange(weeks) ?? "One week so far"}.</strong>{" "}
        {ORIGIN_WORDING[origin].meaning}. A week with no data is left blank. Choose a week to list its findings.
      </p>
      <ChartCard
        {...shared}
        title="Drift by week"
        label="Findings in each week"
        aside={<Options label="Stacking" name="by" value={stack} options={stacks} />}
        measures={stack === "kind" ? byKind(weeks) : BY_SEVERITY}
        isDrift
      />
      {point && <WeekFindings key={point.week} point={point} closePath={weekPath(undefined)} />}
      <div className="trend-pair">
        <ChartCard {...shared} title="Opened against fixed" label="Opened and fixed each week" measures={MOVEMENT} />
        <ChartCard
          {...shared}
          title="The pile’s size"
          label="The size each week"
          measures={SIZE}
          format={formatBytes}
        />
      </div>
      <WeekTable weeks={weeks} weekPath={weekPath} />
    </>
  );
}
