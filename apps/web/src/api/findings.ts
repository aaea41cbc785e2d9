import type { DecisionBody, Finding, FindingDetail, Kind, List, Severity, State } from "@pilecheck/server/api";
import {
  type UseInfiniteQueryResult,
  type UseMutationResult,
  type UseQueryResult,
  useInfiniteQuery,
  useMutation,
  useQuery,
  useQueryClient,
} from "@tanstack/react-query";
import { get, post } from "./client.ts";

export interface FindingQuery {
  states: State[];
  severities: Severity[];
  kind?: Kind;
  q?: string;
}

export function useFindings(
  projectId: string,
  query: FindingQuery,
  limit = 100,
): UseInfiniteQueryResult<List<Finding>> {
  const filters = { state: query.states.join(), severity: query.severities.join(), kind: query.kind, q: query.q };
  return useInfiniteQuery({
    queryKey: ["results", "findings", projectId, filters, limit],
    queryFn: ({ pageParam }) =>
      get<List<Finding>>(`/projects/${projectId}/findings`, { ...filters, limit, offset: pageParam }),
    initialPageParam: 0,
    getNextPageParam: (page, _pages, offset) => (offset + limit < page.total ? offset + limit : undefined),
    select: ({ pages }) => ({ items: pages.flatMap((page) => page.items), total: pages.at(-1)?.total ?? 0 }),
    // A list kept from an earlier visit would show findings that have since been decided.
    gcTime: 0,
  });
}

export function useFinding(id: string): UseQueryResult<FindingDetail> {
  return useQuery({
    queryKey: ["results", "finding", id],
    queryFn: () => get<FindingDetail>(`/findings/${encodeURIComponent(id)}`),
  });
}

export function useDecision(id: string): UseMutationResult<FindingDetail, Error, DecisionBody> {
  const queries = useQueryClient();
  return useMutation({
    mutationFn: (decision) => post<FindingDetail>(`/findings/${id}/decisions`, decision),
    onSuccess: (finding) => {
      queries.setQueryData(["results", "finding", id], finding);
      void queries.invalidateQueries();
    },
  });
}
