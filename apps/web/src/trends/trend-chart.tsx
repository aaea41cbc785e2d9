import type { ReactNode } from "react";
import { Bar, BarChart, CartesianGrid, ReferenceDot, ResponsiveContainer, Tooltip, XAxis, YAxis } from "recharts";
import { SeverityIcon } from "../ui/severity-icon.tsx";
import { formatMonday, type Slot } from "./weeks.ts";

const AXIS = { tickLine: false, axisLine: false, tick: { fill: "var(--text-faint)", fontSize: 12 } };
const BAR = { stackId: "drift", maxBarSize: 36, isAnimationActive: false, stroke: "var(--surface)" };

export function TrendChart({ slots }: { slots: Slot[] }): ReactNode {
  const cleanWeeks = slots.filter(({ red, yellow }) => red === 0 && yellow === 0);
  return (
    <ResponsiveContainer>
      <BarChart data={slots} margin={{ top: 12, right: 20, bottom: 4, left: 0 }} aria-label="Findings in each week">
        <CartesianGrid vertical={false} stroke="var(--line)" />
        <XAxis {...AXIS} dataKey="monday" tickFormatter={formatMonday} minTickGap={20} tickMargin={6} />
        <YAxis {...AXIS} allowDecimals={false} width={48} />
        <Tooltip
          cursor={{ fill: "var(--hover)", stroke: "none" }}
          filterNull={false}
          isAnimationActive={false}
          content={({ label }) => <WeekTip slot={slots.find(({ monday }) => monday === label)} />}
        />
        <Bar {...BAR} dataKey="red" fill="var(--red-fill)" />
        <Bar {...BAR} dataKey="yellow" fill="var(--yellow-fill)" />
        {/* A clean week has no bar, and would look like one with no audit. */}
        {cleanWeeks.map(({ monday }) => (
          <ReferenceDot key={monday} x={monday} y={0} r={3.5} fill="var(--green)" stroke="var(--surface)" />
        ))}
      </BarChart>
    </ResponsiveContainer>
  );
}

function WeekTip({ slot }: { slot: Slot | undefined }): ReactNode {
  if (!slot) return null;
  return (
    <div className="chart-tip" role="status">
      <strong>Week of {formatMonday(slot.monday)}</strong>
      {slot.red === null ? (
        <span className="faint">No audit</span>
      ) : (
        <span className="legend">
          <SeverityIcon severity="red" isLabelled /> {slot.red} red
          <SeverityIcon severity="yellow" isLabelled /> {slot.yellow} yellow
        </span>
      )}
    </div>
  );
}
