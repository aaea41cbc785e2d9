import type { Finding } from "@pilecheck/server/api";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { useProject } from "../shell/current-project.ts";
import { formatCount } from "../text/format.ts";
import { Notice } from "../ui/notice.tsx";
import { type Filters, findingsPath, isNarrowed } from "./filters.ts";
import { FindingRow } from "./finding-row.tsx";
import { VIEWS } from "./views.ts";

interface FindingListProps {
  findings: Finding[];
  total: number;
  filters: Filters;
  selectedId: string | undefined;
  onMore: () => void;
}

export function FindingList({ findings, total, filters, selectedId, onMore }: FindingListProps): ReactNode {
  const project = useProject();
  if (findings.length === 0) return <NoFindings filters={filters} />;

  return (
    <>
      <ul className="rows" aria-label="Findings">
        {findings.map((finding) => (
          <FindingRow
            key={finding.id}
            finding={finding}
            to={findingsPath(project, filters, finding.id)}
            isSelected={finding.id === selectedId}
            showsState={VIEWS[filters.view].states.length > 1}
          />
        ))}
      </ul>
      {findings.length < total && (
        <button type="button" className="button findings-more" onClick={onMore}>
          Show more ({formatCount(total - findings.length)} left)
        </button>
      )}
    </>
  );
}

function NoFindings({ filters }: { filters: Filters }): ReactNode {
  const project = useProject();
  const { label, empty } = VIEWS[filters.view];
  if (!isNarrowed(filters)) {
    return (
      <Notice icon="inbox" title={empty.title}>
        {empty.text}
      </Notice>
    );
  }

  const clear = (
    <Link className="button" to={findingsPath(project, { view: filters.view })}>
      Clear the filters
    </Link>
  );
  return (
    <Notice icon="search" title="Nothing matches" action={clear}>
      No finding under “{label}” fits these filters.
    </Notice>
  );
}
