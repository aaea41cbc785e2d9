import type { Project, Run } from "@pilecheck/server/api";
import { useOutletContext } from "react-router";

/** The layout shows a project's pages only once it has findings to show. */
export type AuditedProject = Project & { lastCompletedRun: Run };

export function useProject(): AuditedProject {
  return useOutletContext();
}

export function projectPath(project: Project, page?: "findings" | "names" | "trends" | "context"): string {
  return page ? `/projects/${project.id}/${page}` : `/projects/${project.id}`;
}
