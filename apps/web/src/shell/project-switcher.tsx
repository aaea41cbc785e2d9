import "./project-switcher.css";
import type { Project } from "@pilecheck/server/api";
import type { ReactNode } from "react";
import { Link, NavLink } from "react-router";
import { Badge } from "../ui/badge.tsx";
import { Icon } from "../ui/icon.tsx";
import { Menu } from "../ui/menu.tsx";
import { projectPath } from "./current-project.ts";

export function ProjectSwitcher({
  project,
  projects,
}: {
  project: Project | undefined;
  projects: Project[];
}): ReactNode {
  const toggle = (
    <>
      <Icon name="switch" />
      <span className="visually-hidden">Switch project</span>
    </>
  );
  return (
    <div className="switcher">
      <NavLink className="switcher-home" to={project ? projectPath(project) : "/projects"} end>
        <strong className="truncate">{project?.name ?? "All projects"}</strong>
        <small>Overview</small>
        {project?.demo && <Badge tone="accent">Demo</Badge>}
      </NavLink>
      <Menu className="switcher-toggle" label={toggle}>
        {(close) => (
          <>
            <Link className="menu-item" to="/projects" onClick={close}>
              <span>All projects</span>
              {!project && <Icon name="check" />}
            </Link>
            {projects.map((other) => (
              <Link key={other.id} className="menu-item" to={projectPath(other)} onClick={close}>
                <span>
                  <span className="truncate">{other.name}</span>
                  <small className="truncate">{other.path}</small>
                </span>
                {other.demo && <Badge tone="accent">Demo</Badge>}
                {other.id === project?.id && <Icon name="check" />}
              </Link>
            ))}
          </>
        )}
      </Menu>
    </div>
  );
}
