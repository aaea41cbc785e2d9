import type { WeekPoint } from "@pilecheck/server/api";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { formatBytes, formatCount } from "../text/format.ts";
import { Badge } from "../ui/badge.tsx";
import { Card } from "../ui/card.tsx";
import { formatWeek } from "./weeks.ts";

export function WeekTable({ weeks, weekPath }: { weeks: WeekPoint[]; weekPath: (week: string) => string }): ReactNode {
  return (
    <Card title="Audited weeks">
      <table className="table">
        <thead>
          <tr>
            <th scope="col">Week of</th>
            <th scope="col">Red</th>
            <th scope="col">Yellow</th>
            <th scope="col" className="wide-only">
              Opened
            </th>
            <th scope="col" className="wide-only">
              Fixed
            </th>
            <th scope="col">Pile size</th>
          </tr>
        </thead>
        <tbody>
          {weeks.toReversed().map(({ week, red, yellow, opened, fixed, bytes, checksChanged }) => (
            <tr key={week}>
              <th scope="row">
                <Link className="link" to={weekPath(week)}>
                  <time dateTime={week}>{formatWeek(week)}</time>
                </Link>{" "}
                {checksChanged && <Badge>Checks changed</Badge>}
              </th>
              <td>{formatCount(red)}</td>
              <td>{formatCount(yellow)}</td>
              <td className="wide-only">{opened === null ? "–" : formatCount(opened)}</td>
              <td className="wide-only">{fixed === null ? "–" : formatCount(fixed)}</td>
              <td>{formatBytes(bytes)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}
