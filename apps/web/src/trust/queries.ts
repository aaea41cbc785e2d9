import type { CheckFinding, CheckRow, DecisionBody, Grades, LedgerEntry, List } from "@pilecheck/server/api";
import { keepPreviousData, type UseMutationResult, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { get, post } from "../api/client.ts";
import { useWrite } from "../api/projects.ts";

function useOfProject<Answer>(projectId: string, what: string): UseQueryResult<Answer> {
  return useQuery({
    queryKey: ["results", what, projectId],
    queryFn: () => get<Answer>(`/ui/projects/${projectId}/${what}`),
  });
}

export function useGrades(projectId: string): UseQueryResult<Grades> {
  return useOfProject(projectId, "grades");
}

export function useLedger(projectId: string): UseQueryResult<LedgerEntry[]> {
  return useOfProject(projectId, "ledger");
}

export function useChecks(projectId: string): UseQueryResult<CheckRow[]> {
  return useOfProject(projectId, "checks");
}

export function useCheckFindings(
  projectId: string,
  check: string,
  page: { limit: number; offset: number },
): UseQueryResult<List<CheckFinding>> {
  return useQuery({
    queryKey: ["results", "check findings", projectId, check, page],
    queryFn: () => get<List<CheckFinding>>(`/ui/projects/${projectId}/checks/${check}/findings`, page),
    placeholderData: keepPreviousData,
  });
}

export function useSetLevel(projectId: string, check: string): UseMutationResult<unknown, Error, CheckRow["level"]> {
  return useWrite((level) => post(`/ui/projects/${projectId}/checks/${check}`, { level }));
}

export function useJudge(findingId: string): UseMutationResult<unknown, Error, DecisionBody> {
  return useWrite((decision) => post(`/findings/${findingId}/decisions`, decision));
}

export function useSaveCase(findingId: string): UseMutationResult<{ file: string }, Error, void> {
  return useWrite(() => post<{ file: string }>(`/ui/findings/${findingId}/case`));
}
