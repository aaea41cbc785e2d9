import type { Choice, Cluster, FileView, List, Project, Run, RunChanges, Suggestion } from "@pilecheck/server/api";
import { type UseMutationResult, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { get, MAX_LIMIT, post, remove } from "./client.ts";
import { usePost, useResult, useWrite } from "./requests.ts";

export function isAuditing(project: Project): boolean {
  return project.lastRun?.status === "running";
}

export function useProjects(): UseQueryResult<Project[]> {
  return useQuery({
    queryKey: ["projects"],
    queryFn: async () => (await get<List<Project>>("/projects", { limit: MAX_LIMIT })).items,
  });
}

export function useAddProject(): UseMutationResult<Project, Error, string> {
  return useWrite((path) => post<Project>("/projects", { path }));
}

export function useRemoveProject(): UseMutationResult<void, Error, string> {
  return useWrite((id) => remove(`/projects/${id}`));
}

/** Not reloaded on a change, since finding them asks git about each. */
export function useSuggestions(): UseQueryResult<Suggestion[]> {
  return useQuery({ queryKey: ["suggestions"], queryFn: () => get<Suggestion[]>("/ui/suggestions") });
}

export function useStartRun(projectId: string): UseMutationResult<Run, Error, void> {
  return useWrite(() => post<Run>(`/projects/${projectId}/runs`));
}

export function useRunChanges(projectId: string): UseQueryResult<RunChanges> {
  return useResult(`/ui/projects/${projectId}/changes`);
}

export function useClusters(projectId: string): UseQueryResult<List<Cluster>> {
  return useResult(`/projects/${projectId}/clusters`, { limit: MAX_LIMIT });
}

export function useFile(projectId: string, path: string): UseQueryResult<FileView> {
  return useResult(`/ui/projects/${projectId}/file`, { path });
}

export function useChoices(projectId: string): UseQueryResult<Choice[]> {
  return useResult(`/ui/projects/${projectId}/choices`);
}

export function useAddChoice(projectId: string): UseMutationResult<Choice, Error, Choice> {
  return usePost(`/ui/projects/${projectId}/choices`);
}

export function useRemoveChoice(projectId: string): UseMutationResult<void, Error, Choice> {
  return useWrite((choice) => remove(`/ui/projects/${projectId}/choices`, choice));
}
