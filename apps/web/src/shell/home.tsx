import type { Project } from "@pilecheck/server/api";
import type { ReactNode } from "react";
import { Navigate } from "react-router";
import { recall } from "../storage.ts";
import { Notice } from "../ui/notice.tsx";
import { Prose } from "../ui/prose.tsx";
import { projectPath } from "./current-project.ts";
import { Standalone } from "./standalone.tsx";

/** Opens the project last visited. The demo gives way as soon as there is a real one. */
export function Home({ projects }: { projects: Project[] }): ReactNode {
  const own = projects.filter((project) => !project.demo);
  const project = own.find(({ id }) => id === recall("project")) ?? own[0] ?? projects[0];
  if (project) return <Navigate to={projectPath(project)} replace />;

  return (
    <Standalone>
      <Notice icon="folder" tone="accent" title="No project yet">
        <Prose text="Run `pilecheck DIR` in a terminal, or `npm start -- DIR` in a clone. The project will appear here." />
      </Notice>
    </Standalone>
  );
}
