import type { ReactNode } from "react";
import { Link } from "react-router";
import { useProject } from "../shell/current-project.ts";
import { formatCount } from "../text/format.ts";
import { type Filters, findingsPath } from "./filters.ts";
import { VIEW_NAMES, VIEWS } from "./views.ts";

function reveal(tab: HTMLElement | null): void {
  tab?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

export function ViewTabs({ filters }: { filters: Filters }): ReactNode {
  const project = useProject();
  return (
    <nav className="tabs" aria-label="States">
      {VIEW_NAMES.map((view) => (
        <Link
          key={view}
          ref={view === filters.view ? reveal : undefined}
          to={findingsPath(project, { view })}
          aria-current={view === filters.view ? "page" : undefined}
        >
          {VIEWS[view].label} <span className="count">{formatCount(VIEWS[view].count(project.counts))}</span>
        </Link>
      ))}
    </nav>
  );
}
