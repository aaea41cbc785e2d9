import type { TrendWeek } from "@pilecheck/server/api";
import type { ReactNode } from "react";
import { formatBytes, formatCount } from "../text/format.ts";
import { Card } from "../ui/card.tsx";
import { formatMonday, mondayOf } from "./weeks.ts";

export function WeekTable({ weeks }: { weeks: TrendWeek[] }): ReactNode {
  return (
    <Card title="Audited weeks">
      <table className="table">
        <thead>
          <tr>
            <th scope="col">Week of</th>
            <th scope="col">Red</th>
            <th scope="col">Yellow</th>
            <th scope="col">Pile size</th>
          </tr>
        </thead>
        <tbody>
          {weeks.toReversed().map(({ week, red, yellow, bytes }) => (
            <tr key={week}>
              <th scope="row">
                <time dateTime={week}>{formatMonday(mondayOf(week))}</time>
              </th>
              <td>{formatCount(red)}</td>
              <td>{formatCount(yellow)}</td>
              <td>{formatBytes(bytes)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}
