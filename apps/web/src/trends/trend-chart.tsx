import { type ReactNode, useId } from "react";
import {
  Bar,
  BarChart,
  CartesianGrid,
  ReferenceArea,
  ReferenceDot,
  ReferenceLine,
  ResponsiveContainer,
  Tooltip,
  XAxis,
  YAxis,
} from "recharts";
import { formatCount } from "../text/format.ts";
import { LegendKey } from "./legend.tsx";
import type { Measure } from "./measures.ts";
import { driftOf, formatMonday, type Slot } from "./weeks.ts";

export interface ChartProps {
  label: string;
  slots: Slot[];
  measures: Measure[];
  /** The bars add up to the drift, so they are stacked and a week without any is clean. */
  isDrift?: boolean;
  format?: (value: number) => string;
  week: string | undefined;
  onWeek: (week: string) => void;
}

const AXIS = { tickLine: false, axisLine: false, tick: { fill: "var(--text-faint)", fontSize: 12 } };

export function TrendChart(props: ChartProps): ReactNode {
  const { label, slots, measures, isDrift, format = formatCount, week, onWeek } = props;
  const id = useId();
  const mondays = (test: (point: NonNullable<Slot["point"]>) => boolean | undefined): number[] =>
    slots.filter(({ point }) => point && test(point)).map(({ monday }) => monday);
  const slotAt = (monday: unknown): Slot | undefined => slots.find((slot) => slot.monday === Number(monday));

  return (
    <ResponsiveContainer>
      <BarChart
        data={slots}
        margin={{ top: 12, right: 20, bottom: 4, left: 0 }}
        barGap={0}
        aria-label={label}
        onClick={({ activeLabel }) => {
          const point = slotAt(activeLabel)?.point;
          if (point) onWeek(point.week);
        }}
      >
        <defs>
          {measures.map(({ label, colour }, index) => (
            <pattern
              key={label}
              id={`${id}${index}`}
              width="6"
              height="6"
              patternUnits="userSpaceOnUse"
              patternTransform="rotate(45)"
            >
              <rect width="6" height="6" fill={colour} />
              <rect width="1.5" height="6" fill="var(--surface)" opacity="0.45" />
            </pattern>
          ))}
        </defs>
        <CartesianGrid vertical={false} stroke="var(--line)" />
        <XAxis {...AXIS} dataKey="monday" tickFormatter={formatMonday} minTickGap={20} tickMargin={6} />
        <YAxis
          {...AXIS}
          allowDecimals={false}
          width={props.format ? 68 : 48}
          tickFormatter={(value) => format(value)}
        />
        <Tooltip
          cursor={{ fill: "var(--hover)", stroke: "none" }}
          filterNull={false}
          isAnimationActive={false}
          content={({ label }) => <WeekTip slot={slotAt(label)} measures={measures} format={format} />}
        />
        {mondays((point) => point.week === week).map((monday) => (
          <ReferenceArea key={monday} x1={monday} x2={monday} fill="var(--accent-fill)" fillOpacity={0.18} />
        ))}
        {measures.map((measure, index) => (
          <Bar
            key={measure.label}
            name={measure.label}
            dataKey={({ point }: Slot) => (point ? measure.of(point) : null)}
            stackId={isDrift ? "drift" : undefined}
            fill={measure.isHatched ? `url(#${id}${index})` : measure.colour}
            maxBarSize={36}
            // The chart learns of the pointer's place a frame late, so a tap on a bar is answered by the bar.
            onClick={({ payload }, _index, event) => {
              event.stopPropagation();
              onWeek(payload.point.week);
            }}
            isAnimationActive={false}
          />
        ))}
        {/* A clean week has no bar, and would look like one with no audit. */}
        {mondays((point) => isDrift && driftOf(point) === 0).map((monday) => (
          <ReferenceDot key={monday} x={monday} y={0} r={3.5} fill="var(--green)" stroke="var(--surface)" />
        ))}
        {mondays((point) => point.checksChanged).map((monday) => (
          <ReferenceLine key={monday} x={monday} position="start" stroke="var(--text-soft)" strokeDasharray="3 3" />
        ))}
      </BarChart>
    </ResponsiveContainer>
  );
}

function WeekTip({
  slot,
  measures,
  format,
}: { slot: Slot | undefined } & Required<Pick<ChartProps, "measures" | "format">>): ReactNode {
  if (!slot) return null;
  const { monday, point } = slot;
  return (
    <div className="chart-tip" role="status">
      <strong>Week of {formatMonday(monday)}</strong>
      {!point && <span className="faint">No data</span>}
      {point &&
        measures.map((measure) => {
          const value = measure.of(point);
          return (
            <span key={measure.label} className="chart-tip-row">
              <LegendKey measure={measure} /> {value === null ? "–" : format(value)}
            </span>
          );
        })}
      {point?.checksChanged && <span className="faint">The checks or the model changed</span>}
    </div>
  );
}
