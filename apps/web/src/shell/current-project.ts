import type { Project, Run } from "@pilecheck/server/api";
import { useOutletContext } from "react-router";

/** The layout shows a project's pages only once it has findings to show. */
export type AuditedProject = Project & { lastCompletedRun: Run };

export function useProject(): AuditedProject {
  return useOutletContext();
}

/** For what is also shown across all projects. */
export function useOptionalProject(): AuditedProject | undefined {
  return useOutletContext() ?? undefined;
}

export type PageName = "findings" | "names" | "trends" | "context" | "review" | "settings";

export function projectPath(project: Project, page?: PageName): string {
  return page ? `/projects/${project.id}/${page}` : `/projects/${project.id}`;
}
