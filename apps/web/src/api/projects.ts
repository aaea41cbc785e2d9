import type { Cluster, List, Project, Run, TrendWeek } from "@pilecheck/server/api";
import {
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
  useQueryClient,
} from "@tanstack/react-query";
import { useEffect, useRef } from "react";
import { get, isTokenRefused, post } from "./client.ts";

export const TREND_WEEKS = 26;

const BUSY_POLL_MS = 400;
const IDLE_POLL_MS = 5000;
const MAX_LIMIT = 1000;

export function isAuditing(project: Project): boolean {
  return project.lastRun?.status === "running";
}

/** The one query that polls. It tells the page when a run ends, and when the server goes or returns. */
export function useProjects(): UseQueryResult<Project[]> {
  return useQuery({
    queryKey: ["projects"],
    queryFn: async () => (await get<List<Project>>("/projects", { limit: MAX_LIMIT })).items,
    refetchInterval: ({ state }) => {
      if (isTokenRefused(state.error)) return false;
      return !state.error && state.data?.some(isAuditing) ? BUSY_POLL_MS : IDLE_POLL_MS;
    },
  });
}

/** Reloads what is shown of a project when a run ends, a snooze expires or another tab decides something. */
export function useRefreshOnChange(project: Project): void {
  const queries = useQueryClient();
  const version = JSON.stringify([project.lastCompletedRun?.id, project.counts]);
  const shown = useRef(version);

  useEffect(() => {
    if (shown.current === version) return;
    shown.current = version;
    const results = { queryKey: ["results"] };
    // A first load that is under way may hold the old state, and invalidating alone would let it finish.
    void queries.cancelQueries(results).then(() => queries.invalidateQueries(results));
  }, [queries, version]);
}

export function useStartRun(projectId: string): UseMutationResult<Run, Error, void> {
  const queries = useQueryClient();
  return useMutation({
    mutationFn: () => post<Run>(`/projects/${projectId}/runs`),
    onSettled: () => queries.invalidateQueries({ queryKey: ["projects"] }),
  });
}

export function useClusters(projectId: string): UseQueryResult<List<Cluster>> {
  return useQuery({
    queryKey: ["results", "clusters", projectId],
    queryFn: () => get<List<Cluster>>(`/projects/${projectId}/clusters`, { limit: MAX_LIMIT }),
  });
}

export function useTrend(projectId: string): UseQueryResult<TrendWeek[]> {
  return useQuery({
    queryKey: ["results", "trend", projectId],
    queryFn: async () =>
      (await get<List<TrendWeek>>(`/projects/${projectId}/trend`, { weeks: TREND_WEEKS, origin: "run" })).items,
  });
}
