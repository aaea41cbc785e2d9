import type { List, Series, WeekEntry } from "@pilecheck/server/api";
import { keepPreviousData, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { get } from "./client.ts";

export type Origin = Series["origin"];

export const TREND_WEEKS = 26;

/** Without an origin: committed files where git has them, and otherwise everything. */
export function useSeries(projectId: string, weeks = TREND_WEEKS, origin?: Origin): UseQueryResult<Series> {
  return useQuery({
    queryKey: ["results", "trend", projectId, weeks, origin],
    queryFn: () => get<Series>(`/ui/projects/${projectId}/series`, { weeks, origin }),
    placeholderData: keepPreviousData,
  });
}

export function useWeekFindings(projectId: string, origin: Origin, week: string): UseQueryResult<List<WeekEntry>> {
  return useQuery({
    queryKey: ["results", "trend", projectId, origin, week],
    queryFn: () => get<List<WeekEntry>>(`/ui/projects/${projectId}/series/${origin}/${week}`),
  });
}
