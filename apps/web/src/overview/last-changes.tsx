import type { RunChanges } from "@pilecheck/server/api";
import type { ReactNode } from "react";
import { useRunChanges } from "../api/projects.ts";
import { findingPath } from "../findings/filters.ts";
import { FindingRow } from "../findings/finding-row.tsx";
import { useProject } from "../shell/current-project.ts";
import { formatCount } from "../text/format.ts";
import { Age } from "../ui/age.tsx";
import { Badge } from "../ui/badge.tsx";
import { Card } from "../ui/card.tsx";
import { Loaded } from "../ui/loaded.tsx";

const GROUPS = [
  { key: "regressed", label: "regressed", tone: "red" },
  { key: "found", label: "new", tone: "yellow" },
  { key: "fixed", label: "fixed", tone: "green" },
] as const;

export function LastChanges(): ReactNode {
  const query = useRunChanges(useProject().id);
  const since = query.data?.since;
  const aside = since && (
    <span className="count">
      <Age time={since} />
    </span>
  );
  return (
    <Card title="Since the previous audit" aside={aside}>
      <Loaded query={query}>{(changes) => <Changes changes={changes} />}</Loaded>
    </Card>
  );
}

function Changes({ changes }: { changes: RunChanges }): ReactNode {
  const project = useProject();
  const groups = GROUPS.filter(({ key }) => changes[key].total > 0);
  if (!changes.since)
    return (
      <p className="card-note faint">This was the first audit. The next shows what is new, fixed and regressed.</p>
    );
  if (groups.length === 0) return <p className="card-note faint">Nothing is new, fixed or regressed.</p>;

  return (
    <div className="rows">
      {groups.map(({ key, label, tone }) => (
        <div key={key}>
          <h3 className="change-heading">
            <Badge tone={tone}>
              {formatCount(changes[key].total)} {label}
            </Badge>
            {changes[key].total > changes[key].items.length && (
              <span className="count">The worst {changes[key].items.length}</span>
            )}
          </h3>
          <ul aria-label={label}>
            {changes[key].items.map((finding) => (
              <li key={finding.id}>
                <FindingRow finding={finding} to={findingPath(project, finding)} />
              </li>
            ))}
          </ul>
        </div>
      ))}
    </div>
  );
}
