import type { Edit, FindingFixes, List, Tidy } from "@pilecheck/server/api";
import {
  keepPreviousData,
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
  useQueryClient,
} from "@tanstack/react-query";
import { get, post } from "../api/client.ts";

export function useEdits(projectId: string, page: { limit: number; offset: number }): UseQueryResult<List<Edit>> {
  return useQuery({
    queryKey: ["results", "edits", projectId, page],
    queryFn: () => get<List<Edit>>(`/projects/${projectId}/edits`, page),
    placeholderData: keepPreviousData,
  });
}

export function useLastEdit(findingId: string): UseQueryResult<{ edit: Edit | null }> {
  return useQuery({
    queryKey: ["results", "last-edit", findingId],
    queryFn: () => get<{ edit: Edit | null }>(`/ui/findings/${findingId}/edit`),
  });
}

/** Not reloaded with the results, since a preview must stay what the person saw and may be typing in. */
export function useFixes(findingId: string): UseQueryResult<FindingFixes> {
  return useQuery({
    queryKey: ["fixes", findingId],
    queryFn: () => get<FindingFixes>(`/ui/findings/${findingId}/fixes`),
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
  });
}

export function useTidy(projectId: string): UseQueryResult<Tidy> {
  return useQuery({
    queryKey: ["results", "tidy", projectId],
    queryFn: () => get<Tidy>(`/ui/projects/${projectId}/tidy`),
  });
}

/** A request that changes files or proposals. It ends when the page shows the result, also after a refusal. */
export function useWrite<Answer = Edit>(path: string): UseMutationResult<Answer, Error, object> {
  const queries = useQueryClient();
  return useMutation({
    mutationFn: (body) => post<Answer>(path, body),
    onSettled: () => queries.invalidateQueries({ queryKey: ["results"] }),
  });
}
