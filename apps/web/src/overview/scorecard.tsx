import type { Kind, WeekPoint } from "@pilecheck/server/api";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { useSeries } from "../api/trend.ts";
import { findingsPath } from "../findings/filters.ts";
import { useProject } from "../shell/current-project.ts";
import { formatCount } from "../text/format.ts";
import { KIND_WORDING, KINDS } from "../text/wording.ts";
import { Sparkline } from "../trends/sparkline.tsx";
import { Card } from "../ui/card.tsx";

function countOf({ byKind }: WeekPoint, kind: Kind): number {
  return Object.values(byKind[kind] ?? {}).reduce((sum, count) => sum + count, 0);
}

export function Scorecard(): ReactNode {
  const project = useProject();
  const { data: series } = useSeries(project.id);
  const { byKind } = project.counts;
  // A kind that did not run has no count, unless an earlier run left findings of it.
  const kinds = KINDS.filter((kind) => project.lastCompletedRun.summary?.[kind] !== null || byKind[kind] > 0);

  return (
    <Card title="Scorecard" aside={<span className="count">Open, accepted and snoozed</span>}>
      <ul className="rows">
        {kinds.map((kind) => (
          <li key={kind}>
            <Link
              className="score"
              data-clean={byKind[kind] === 0}
              to={findingsPath(project, { view: "unresolved", kind })}
            >
              <span>
                {KIND_WORDING[kind].label} <small>{KIND_WORDING[kind].meaning}</small>
              </span>
              <Sparkline series={series} height={20} measure={(week) => countOf(week, kind)} />
              <strong>{formatCount(byKind[kind])}</strong>
            </Link>
          </li>
        ))}
      </ul>
    </Card>
  );
}
