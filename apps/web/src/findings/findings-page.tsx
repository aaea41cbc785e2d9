import "./findings-page.css";
import { type ReactNode, useState } from "react";
import { Link, useParams, useSearchParams } from "react-router";
import { useFinding, useFindingWindow } from "../api/findings.ts";
import { useOptionalProject } from "../shell/current-project.ts";
import { Icon } from "../ui/icon.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { BulkBar } from "./bulk-bar.tsx";
import { DecisionToast } from "./decision-toast.tsx";
import { FilterBar } from "./filter-bar.tsx";
import { findingsPath, readFilters, toQuery } from "./filters.ts";
import { FindingList } from "./finding-list.tsx";
import { FindingPane } from "./finding-pane.tsx";
import { NoFindings } from "./no-findings.tsx";
import { useDecisions } from "./use-decisions.ts";
import { useTriage } from "./use-triage.ts";
import { ViewTabs } from "./view-tabs.tsx";

/** Rows are loaded this far beyond the screen and the selection, so that scrolling and keys find them there. */
const AHEAD = 40;

export function FindingsPage(): ReactNode {
  const project = useOptionalProject();
  const { findingId } = useParams();
  const [search] = useSearchParams();
  const filters = readFilters(search);
  const listPath = findingsPath(project, filters);

  const [topRow, setTopRow] = useState(0);
  const [selectedRow, setSelectedRow] = useState(0);
  const wanted = [topRow, selectedRow].flatMap((row) => [row - AHEAD, row + AHEAD]);
  const list = useFindingWindow(project?.id, toQuery(filters), wanted);
  const selectedId = findingId ?? list.rows[0]?.id;
  const position = list.rows.findIndex((row) => row !== undefined && row.id === selectedId);
  if (position !== -1 && position !== selectedRow) setSelectedRow(position);

  const detail = useFinding(selectedId);
  const decisions = useDecisions();
  const triage = useTriage(filters, list.rows, detail.data, decisions);

  return (
    <div className="findings" data-opened={findingId !== undefined}>
      <h1 className="visually-hidden">Findings</h1>
      <div className="findings-tools">
        <ViewTabs filters={filters} />
        {triage.ticked.size > 0 ? <BulkBar triage={triage} total={list.total ?? 0} /> : <FilterBar filters={filters} />}
      </div>
      <div className="findings-list" key={listPath}>
        <Loaded query={{ ...list, data: list.total }}>
          {(total) =>
            total === 0 ? (
              <NoFindings filters={filters} />
            ) : (
              <FindingList
                {...{ total, filters, triage, selectedId, position }}
                rows={list.rows}
                onScroll={setTopRow}
              />
            )
          }
        </Loaded>
      </div>
      {selectedId && (
        <div className="findings-detail" key={selectedId}>
          <Link className="findings-back link" to={listPath}>
            <Icon name="back" /> Back to the list
          </Link>
          <Loaded query={detail}>{(finding) => <FindingPane finding={finding} triage={triage} />}</Loaded>
        </div>
      )}
      <DecisionToast outcome={decisions.outcome} onUndo={triage.undo} onDismiss={decisions.dismiss} />
    </div>
  );
}
