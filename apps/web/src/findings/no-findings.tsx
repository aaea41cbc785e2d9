import type { ReactNode } from "react";
import { Link } from "react-router";
import { useOptionalProject } from "../shell/current-project.ts";
import { Notice } from "../ui/notice.tsx";
import { type Filters, findingsPath, isNarrowed } from "./filters.ts";
import { VIEWS } from "./views.ts";

export function NoFindings({ filters }: { filters: Filters }): ReactNode {
  const project = useOptionalProject();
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
