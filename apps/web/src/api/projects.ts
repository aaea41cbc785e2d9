import type { Choice, Cluster, FileView, List, Project, Run, RunChanges, Suggestion } from "@pilecheck/server/api";
import {
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
  useQueryClient,
} from "@tanstack/react-query";
import { get, MAX_LIMIT, post, remove } from "./client.ts";
import { reload } from "./live.ts";

export function isAuditing(project: Project): boolean {
  return project.lastRun?.status === "running";
}

/** A write that stays pending until the page shows its effect. */
export function useWrite<Answer, Input>(
  write: (input: Input) => Promise<Answer>,
): UseMutationResult<Answer, Error, Input> {
  const queries = useQueryClient();
  return useMutation({ mutationFn: write, onSettled: () => reload(queries) });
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
  return useQuery({
    queryKey: ["results", "changes", projectId],
    queryFn: () => get<RunChanges>(`/ui/projects/${projectId}/changes`),
  });
}

export function useClusters(projectId: string): UseQueryResult<List<Cluster>> {
  return useQuery({
    queryKey: ["results", "clusters", projectId],
    queryFn: () => get<List<Cluster>>(`/projects/${projectId}/clusters`, { limit: MAX_LIMIT }),
  });
}

export function useFile(projectId: string, path: string): UseQueryResult<FileView> {
  return useQuery({
    queryKey: ["results", "file", projectId, path],
    queryFn: () => get<FileView>(`/ui/projects/${projectId}/file`, { path }),
  });
}

export function useChoices(projectId: string): UseQueryResult<Choice[]> {
  return useQuery({
    queryKey: ["results", "choices", projectId],
    queryFn: () => get<Choice[]>(`/ui/projects/${projectId}/choices`),
  });
}

export function useAddChoice(projectId: string): UseMutationResult<Choice, Error, Choice> {
  return useWrite((choice) => post<Choice>(`/ui/projects/${projectId}/choices`, choice));
}

export function useRemoveChoice(projectId: string): UseMutationResult<void, Error, Choice> {
  return useWrite((choice) => remove(`/ui/projects/${projectId}/choices`, choice));
}
