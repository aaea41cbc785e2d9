import type { DeepAuditPlan, Finding, List, ModelActivity } from "@pilecheck/server/api";
import {
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
  useQueryClient,
} from "@tanstack/react-query";
import { get, post } from "../api/client.ts";

const POLL_MS = 700;

function pathOf(projectId: string): string {
  return `/ui/projects/${projectId}/deep-audits`;
}

export function useModelActivity(projectId: string): UseQueryResult<ModelActivity> {
  return useQuery({
    queryKey: ["results", "deep-audits", projectId],
    queryFn: () => get<ModelActivity>(pathOf(projectId)),
    refetchInterval: ({ state }) => (!state.error && state.data?.latest?.status === "running" ? POLL_MS : false),
  });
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
  const queries = useQueryClient();
  return useMutation({
    mutationFn: (body) => post(pathOf(projectId) + action, body),
    onSettled: () => queries.invalidateQueries({ queryKey: ["results", "deep-audits", projectId] }),
  });
}

export function useDismissed(projectId: string): UseQueryResult<Finding[]> {
  return useQuery({
    queryKey: ["results", "dismissed", projectId],
    queryFn: async () => {
      const { items } = await get<List<Finding>>(`/projects/${projectId}/findings`, { shadow: "true", limit: 1000 });
      return items.filter(({ judgement }) => judgement?.verdict === "false-positive");
    },
  });
}
