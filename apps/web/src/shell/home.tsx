import type { Project } from "@pilecheck/server/api";
import type { ReactNode } from "react";
import { Navigate } from "react-router";
import { projectPath } from "./current-project.ts";

/** Opens the only project, or else the list of them. The demo gives way as soon as there is a real one. */
export function Home({ projects }: { projects: Project[] }): ReactNode {
  const own = projects.filter((project) => !project.demo);
  const [first, second] = own.length > 0 ? own : projects;
  return <Navigate to={first && !second ? projectPath(first) : "/projects"} replace />;
}
