import type { Queue, QueueEvidence } from "@pilecheck/server/api";
import { keepPreviousData, skipToken, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { get } from "../api/client.ts";
import { useResult } from "../api/requests.ts";

export const QUEUE_PAGE = 20;

export function useQueue(
  projectId: string | undefined,
  { decided = false, limit = QUEUE_PAGE } = {},
): UseQueryResult<Queue> {
  return useQuery({
    queryKey: ["results", "queue", projectId, decided, limit],
    queryFn: projectId
      ? () => get<Queue>(`/ui/projects/${projectId}/queue`, { decided: String(decided), limit })
      : skipToken,
    placeholderData: limit > QUEUE_PAGE ? keepPreviousData : undefined,
    // A changed setting or script starts no audit, so no event tells of it.
    refetchOnWindowFocus: "always",
    refetchOnMount: "always",
  });
}

export function useEvidence(id: string): UseQueryResult<QueueEvidence> {
  return useResult(`/ui/queue/${id}`, {}, { retry: false });
}
