import "./findings-page.css";
import type { Finding } from "@pilecheck/server/api";
import { type ReactNode, useState } from "react";
import { Link, useNavigate, useParams, useSearchParams } from "react-router";
import { useFindings } from "../api/findings.ts";
import { useProject } from "../shell/current-project.ts";
import { Icon } from "../ui/icon.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { DecisionToast } from "./decision-toast.tsx";
import { FilterBar } from "./filter-bar.tsx";
import { findingsPath, readFilters, toQuery } from "./filters.ts";
import { FindingList } from "./finding-list.tsx";
import { FindingPane } from "./finding-pane.tsx";
import { ViewTabs } from "./view-tabs.tsx";

export function FindingsPage(): ReactNode {
  const project = useProject();
  const navigate = useNavigate();
  const { findingId } = useParams();
  const [search] = useSearchParams();
  const filters = readFilters(search);
  const list = useFindings(project.id, toQuery(filters));
  const [decided, setDecided] = useState<Finding | null>(null);

  const findings = list.data?.items ?? [];
  const selectedId = findingId ?? findings[0]?.id;

  function moveOn(finding: Finding): void {
    setDecided(finding);
    const index = findings.findIndex(({ id }) => id === finding.id);
    if (index === -1) return;
    const next = findings[index + 1] ?? findings[index - 1];
    void navigate(findingsPath(project, filters, next?.id), { replace: true });
  }

  return (
    <div className="findings" data-opened={findingId !== undefined}>
      <h1 className="visually-hidden">Findings</h1>
      <div className="findings-tools">
        <ViewTabs filters={filters} />
        <FilterBar filters={filters} />
      </div>
      <div className="findings-list">
        <Loaded query={list}>
          {({ items, total }) => (
            <FindingList
              findings={items}
              total={total}
              filters={filters}
              selectedId={selectedId}
              onMore={() => list.fetchNextPage({ cancelRefetch: false })}
            />
          )}
        </Loaded>
      </div>
      {selectedId && (
        <div className="findings-detail" key={selectedId}>
          <Link className="findings-back link" to={findingsPath(project, filters)}>
            <Icon name="back" /> Back to the list
          </Link>
          <FindingPane id={selectedId} onDecided={moveOn} />
        </div>
      )}
      <DecisionToast finding={decided} onDismiss={() => setDecided(null)} />
    </div>
  );
}
