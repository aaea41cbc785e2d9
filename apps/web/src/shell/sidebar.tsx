import type { Project } from "@pilecheck/server/api";
import type { ReactNode } from "react";
import { NavLink } from "react-router";
import { useQueue } from "../review/queue-queries.ts";
import { formatCount } from "../text/format.ts";
import { Icon, type IconName } from "../ui/icon.tsx";
import { Brand } from "./brand.tsx";
import { projectPath } from "./current-project.ts";
import { ProjectSwitcher } from "./project-switcher.tsx";

interface Entry {
  to: string;
  label: string;
  icon: IconName;
  count?: number;
}

/** Six at the most. Everything else is a tab of one of them. */
function entriesOf(project: Project, waiting: number): Entry[] {
  const { inbox, byKind } = project.counts;
  return [
    { to: projectPath(project, "findings"), label: "Findings", icon: "inbox", count: inbox },
    { to: projectPath(project, "names"), label: "Names", icon: "tag", count: byKind["name-cluster"] },
    { to: projectPath(project, "trends"), label: "Trends", icon: "trend" },
    { to: projectPath(project, "context"), label: "Context", icon: "file" },
    { to: projectPath(project, "review"), label: "Review", icon: "check", count: waiting },
    { to: projectPath(project, "settings"), label: "Settings", icon: "sliders" },
  ];
}

const ACROSS_PROJECTS: Entry[] = [
  { to: "/findings", label: "Findings", icon: "inbox" },
  { to: "/settings", label: "Settings", icon: "sliders" },
];

export function Sidebar({ project, projects }: { project: Project | undefined; projects: Project[] }): ReactNode {
  const waiting = useQueue(project?.id).data?.total ?? 0;
  return (
    <aside className="sidebar">
      <Brand />
      <ProjectSwitcher project={project} projects={projects} />
      <nav aria-label="Project">
        {(project ? entriesOf(project, waiting) : ACROSS_PROJECTS).map(({ to, label, icon, count = 0 }) => (
          <NavLink key={to} to={to}>
            <Icon name={icon} />
            {label}
            {count > 0 && <span className="count">{formatCount(count)}</span>}
          </NavLink>
        ))}
      </nav>
    </aside>
  );
}
