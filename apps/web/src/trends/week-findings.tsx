import type { WeekEntry, WeekPoint } from "@pilecheck/server/api";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { useWeekFindings } from "../api/trend.ts";
import { findingPath } from "../findings/filters.ts";
import { useProject } from "../shell/current-project.ts";
import { formatCount } from "../text/format.ts";
import { revealInvisible } from "../text/invisible.ts";
import { KIND_WORDING, STATE_WORDING } from "../text/wording.ts";
import { Badge } from "../ui/badge.tsx";
import { Card } from "../ui/card.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Prose } from "../ui/prose.tsx";
import { SeverityIcon } from "../ui/severity-icon.tsx";
import { formatWeek } from "./weeks.ts";

function reveal(anchor: HTMLElement | null): void {
  anchor?.scrollIntoView({ block: "nearest" });
}

export function WeekFindings({ point, closePath }: { point: WeekPoint; closePath: string }): ReactNode {
  const query = useWeekFindings(useProject().id, point.origin, point.week);
  const aside = (
    <span className="card-aside">
      {point.commit && <code className="faint">{point.commit.slice(0, 7)}</code>}
      <Link className="link" to={closePath}>
        Close
      </Link>
    </span>
  );
  return (
    <div ref={reveal}>
      <Card title={`Findings in the week of ${formatWeek(point.week)}`} aside={aside}>
        <Loaded query={query}>
          {({ items, total }) => (
            <ul className="rows">
              {items.map((entry) => (
                <li key={entry.fingerprint}>
                  <Entry entry={entry} />
                </li>
              ))}
              {total === 0 && <li className="card-note faint">This week had no red or yellow finding.</li>}
              {items.length < total && (
                <li className="card-note faint">And {formatCount(total - items.length)} more.</li>
              )}
            </ul>
          )}
        </Loaded>
      </Card>
    </div>
  );
}

function Entry({ entry: { severity, message, kind, file, finding } }: { entry: WeekEntry }): ReactNode {
  const project = useProject();
  const now = finding ? STATE_WORDING[finding.state] : { label: "Not reported", tone: undefined };
  const content = (
    <>
      <SeverityIcon severity={severity} />
      <span className="finding-row-message">
        <Prose text={message} />
      </span>
      <span className="finding-row-facts">
        <span>{KIND_WORDING[kind].label}</span>
        {file && <span className="finding-row-place truncate">{revealInvisible(file)}</span>}
        <Badge tone={now.tone}>{now.label} now</Badge>
      </span>
    </>
  );
  if (!finding) return <div className="finding-row">{content}</div>;
  return (
    <Link className="finding-row" to={findingPath(project, { ...finding, severity })}>
      {content}
    </Link>
  );
}
