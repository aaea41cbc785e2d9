import "./shell.css";
import type { Project } from "@pilecheck/server/api";
import { type ReactNode, useEffect } from "react";
import { Outlet, useMatch, useParams } from "react-router";
import { isAuditing } from "../api/projects.ts";
import { Notice } from "../ui/notice.tsx";
import { AuditBar } from "./audit-bar.tsx";
import { NotFound } from "./not-found.tsx";
import { ProjectBanners } from "./project-banners.tsx";
import { Sidebar } from "./sidebar.tsx";

interface LayoutProps {
  projects: Project[];
  /** Why `projects` could not be refreshed. */
  error: Error | null;
}

export function ProjectLayout({ projects, error }: LayoutProps): ReactNode {
  const { projectId } = useParams();
  const project = projects.find(({ id }) => id === projectId);
  if (!project) return <NotFound title="There is no such project" />;
  return <Shell key={project.id} project={project} projects={projects} error={error} />;
}

function Shell({ project, projects, error }: LayoutProps & { project: Project }): ReactNode {
  const page = useMatch("projects/:projectId/:page/*")?.params.page;
  useEffect(() => {
    document.title = `${project.name} · pilecheck`;
  }, [project.name]);

  return (
    <div className="shell">
      <Sidebar project={project} projects={projects} />
      <main className="shell-main">
        <AuditBar project={project} />
        <ProjectBanners project={project} error={error} />
        {/* The key makes each page begin at its top. */}
        <div className="shell-content" key={page}>
          {/* Settings need no run, and are where a project that cannot be audited is removed. */}
          {project.lastCompletedRun || page === "settings" ? (
            <Outlet context={project} />
          ) : (
            <NotAudited project={project} />
          )}
        </div>
      </main>
    </div>
  );
}

function NotAudited({ project }: { project: Project }): ReactNode {
  return isAuditing(project) ? (
    <Notice icon="clock" tone="accent" title="The first audit is running">
      Its findings will appear here in a moment.
    </Notice>
  ) : (
    <Notice icon="folder" title="No audit has finished yet">
      Choose “Audit now” to check this project’s pile.
    </Notice>
  );
}
