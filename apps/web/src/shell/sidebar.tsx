import type { Project } from "@pilecheck/server/api";
import type { ReactNode } from "react";
import { NavLink } from "react-router";
import { formatCount } from "../text/format.ts";
import { Icon } from "../ui/icon.tsx";
import { Brand } from "./brand.tsx";
import { projectPath } from "./current-project.ts";
import { ProjectSwitcher } from "./project-switcher.tsx";

export function Sidebar({ project, projects }: { project: Project; projects: Project[] }): ReactNode {
  const entries = [
    { page: "findings", label: "Findings", icon: "inbox", count: project.counts.inbox },
    { page: "names", label: "Names", icon: "tag", count: project.counts.byKind["name-cluster"] },
    { page: "trends", label: "Trends", icon: "trend", count: 0 },
    { page: "context", label: "Context", icon: "file", count: 0 },
  ] as const;

  return (
    <aside className="sidebar">
      <Brand />
      <ProjectSwitcher project={project} projects={projects} />
      <nav aria-label="Project">
        {entries.map(({ page, label, icon, count }) => (
          <NavLink key={page} to={projectPath(project, page)}>
            <Icon name={icon} />
            {label}
            {count > 0 && <span className="count">{formatCount(count)}</span>}
          </NavLink>
        ))}
      </nav>
    </aside>
  );
}
