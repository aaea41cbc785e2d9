import type { DeepAuditPlan, Finding, List, ModelActivity } from "@pilecheck/server/api";
import { type UseMutationResult, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { get, MAX_LIMIT } from "../api/client.ts";
import { usePost, useResult } from "../api/requests.ts";

const POLL_MS = 700;

function pathOf(projectId: string): string {
  return `/ui/projects/${projectId}/deep-audits`;
}

export function useModelActivity(projectId: string): UseQueryResult<ModelActivity> {
  return useResult<ModelActivity>(
    pathOf(projectId),
    {},
    {
      refetchInterval: ({ state }) => (!state.error && state.data?.latest?.status === "running" ? POLL_MS : false),
    },
  );
}

/** Never from memory, since it is what the user agrees to. */
export function useDeepAuditPlan(projectId: string): UseQueryResult<DeepAuditPlan> {
  return useQuery({
    queryKey: ["deep-audit-plan", projectId],
    queryFn: () => get<DeepAuditPlan>(`${pathOf(projectId)}/plan`),
    gcTime: 0,
    retry: false,
  });
}

export function useDeepAuditAction(
  projectId: string,
  action: "" | "/stop",
): UseMutationResult<unknown, Error, { budget?: number }> {
  return usePost(pathOf(projectId) + action);
}

export function useDismissed(projectId: string): UseQueryResult<Finding[]> {
  return useQuery({
    queryKey: ["results", "dismissed", projectId],
    queryFn: async () => {
      const { items } = await get<List<Finding>>(`/projects/${projectId}/findings`, {
        shadow: "true",
        limit: MAX_LIMIT,
      });
      return items.filter(({ judgement }) => judgement?.verdict === "false-positive");
    },
  });
}
