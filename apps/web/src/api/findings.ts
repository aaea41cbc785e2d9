import type { BulkDecisions, Finding, FindingView, Kind, List, Severity, State } from "@pilecheck/server/api";
import { type UseQueryResult, useQueries, useQuery } from "@tanstack/react-query";
import { get, MAX_LIMIT, post } from "./client.ts";

export interface FindingQuery {
  states: State[];
  severities: Severity[];
  kind?: Kind;
  file?: string;
  q?: string;
  order?: "kind" | "file";
}

export type Decision = BulkDecisions["decisions"][number];

/** A long list, of which only some stretches are loaded. */
export interface FindingWindow {
  /** Undefined until the first answer. */
  total: number | undefined;
  /** By position, with holes. */
  rows: (Finding | undefined)[];
  error: Error | null;
  refetch(): void;
}

const PAGE_SIZE = 100;

/** Without a project: across all of them. */
function fetchPage(
  projectId: string | undefined,
  query: FindingQuery,
  limit: number,
  offset: number,
): Promise<List<Finding>> {
  const { states, severities, ...rest } = query;
  const path = projectId ? `/projects/${projectId}/findings` : "/findings";
  return get(path, { ...rest, state: states.join(), severity: severities.join(), limit, offset });
}

export function useFirstFindings(
  projectId: string | undefined,
  query: FindingQuery,
  limit: number,
): UseQueryResult<List<Finding>> {
  return useQuery({
    queryKey: ["results", "first findings", projectId, query, limit],
    queryFn: () => fetchPage(projectId, query, limit, 0),
    gcTime: 0,
  });
}

/** Loads the first page and those that hold these positions, so a reload costs the same however far one has scrolled. */
export function useFindingWindow(
  projectId: string | undefined,
  query: FindingQuery,
  positions: number[],
): FindingWindow {
  const offsets = [...new Set([0, ...positions].map((at) => Math.floor(Math.max(at, 0) / PAGE_SIZE) * PAGE_SIZE))];
  const pages = useQueries({
    queries: offsets.map((offset) => ({
      queryKey: ["results", "findings", projectId, query, offset],
      queryFn: () => fetchPage(projectId, query, PAGE_SIZE, offset),
      // A page kept from earlier would show findings that have since been decided.
      gcTime: 0,
    })),
  });
  const rows: FindingWindow["rows"] = [];
  for (const [page, offset] of offsets.entries()) {
    for (const [index, finding] of pages[page]?.data?.items.entries() ?? []) rows[offset + index] = finding;
  }
  const [first] = pages;
  return { total: first?.data?.total, rows, error: first?.error ?? null, refetch: () => void first?.refetch() };
}

export async function fetchAllFindings(projectId: string | undefined, query: FindingQuery): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (let offset = 0, total = 1; offset < total; offset += MAX_LIMIT) {
    const page = await fetchPage(projectId, query, MAX_LIMIT, offset);
    findings.push(...page.items);
    total = page.total;
  }
  return findings;
}

export function useFinding(id: string | undefined): UseQueryResult<FindingView> {
  return useQuery({
    queryKey: ["results", "finding", id],
    queryFn: () => get<FindingView>(`/ui/findings/${encodeURIComponent(id ?? "")}`),
    enabled: id !== undefined,
  });
}

export async function sendDecisions(decisions: Decision[]): Promise<void> {
  await post("/ui/decisions", { decisions });
}

export async function fetchPrompt(ids: string[]): Promise<string> {
  return (await post<{ text: string }>("/ui/prompt", { ids })).text;
}
