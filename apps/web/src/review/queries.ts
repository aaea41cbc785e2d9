import type { Edit, FindingFixes, List, Tidy } from "@pilecheck/server/api";
import { keepPreviousData, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { get } from "../api/client.ts";
import { useResult } from "../api/requests.ts";

export function useEdits(projectId: string, page: { limit: number; offset: number }): UseQueryResult<List<Edit>> {
  return useResult<List<Edit>>(`/projects/${projectId}/edits`, page, { placeholderData: keepPreviousData });
}

export function useLastEdit(findingId: string): UseQueryResult<{ edit: Edit | null }> {
  return useResult(`/ui/findings/${findingId}/edit`);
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
  return useResult(`/ui/projects/${projectId}/tidy`);
}
