import type { CheckFinding, CheckRow, DecisionBody, Grades, LedgerEntry, List } from "@pilecheck/server/api";
import { keepPreviousData, type UseMutationResult, type UseQueryResult } from "@tanstack/react-query";
import { post } from "../api/client.ts";
import { usePost, useResult, useWrite } from "../api/requests.ts";

export function useGrades(projectId: string): UseQueryResult<Grades> {
  return useResult(`/ui/projects/${projectId}/grades`);
}

export function useLedger(projectId: string): UseQueryResult<LedgerEntry[]> {
  return useResult(`/ui/projects/${projectId}/ledger`);
}

export function useChecks(projectId: string): UseQueryResult<CheckRow[]> {
  return useResult(`/ui/projects/${projectId}/checks`);
}

export function useCheckFindings(
  projectId: string,
  check: string,
  page: { limit: number; offset: number },
): UseQueryResult<List<CheckFinding>> {
  return useResult<List<CheckFinding>>(`/ui/projects/${projectId}/checks/${check}/findings`, page, {
    placeholderData: keepPreviousData,
  });
}

export function useSetLevel(projectId: string, check: string): UseMutationResult<unknown, Error, CheckRow["level"]> {
  return useWrite((level) => post(`/ui/projects/${projectId}/checks/${check}`, { level }));
}

export function useJudge(findingId: string): UseMutationResult<unknown, Error, DecisionBody> {
  return usePost(`/findings/${findingId}/decisions`);
}

export function useSaveCase(findingId: string): UseMutationResult<{ file: string }, Error, void> {
  return useWrite(() => post<{ file: string }>(`/ui/findings/${findingId}/case`));
}
