import type { Project } from "@pilecheck/server/api";
import { type ReactNode, useEffect } from "react";
import { Outlet, useMatch } from "react-router";
import { ConnectionBanner } from "./project-banners.tsx";
import { Sidebar } from "./sidebar.tsx";

/** The frame of the pages that are about all projects. */
export function ProjectsLayout({ projects, error }: { projects: Project[]; error: Error | null }): ReactNode {
  const page = useMatch(":page/*")?.params.page;
  useEffect(() => {
    document.title = "All projects · pilecheck";
  }, []);

  return (
    <div className="shell">
      <Sidebar project={undefined} projects={projects} />
      <main className="shell-main">
        <ConnectionBanner error={error} />
        <div className="shell-content" key={page}>
          <Outlet />
        </div>
      </main>
    </div>
  );
}
