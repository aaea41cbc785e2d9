import {
  type UseMutationResult,
  type UseQueryOptions,
  type UseQueryResult,
  useMutation,
  useQuery,
  useQueryClient,
} from "@tanstack/react-query";
import { get, post, type Search } from "./client.ts";
import { reload } from "./live.ts";

/** An answer that is loaded again after each audit, decision and edit. */
export function useResult<Answer>(
  path: string,
  search: Search = {},
  options: Omit<UseQueryOptions<Answer>, "queryKey" | "queryFn"> = {},
): UseQueryResult<Answer> {
  return useQuery({ ...options, queryKey: ["results", path, search], queryFn: () => get<Answer>(path, search) });
}

/** A write that stays pending until the page shows its effect, also after a refusal. */
export function useWrite<Answer, Input>(
  write: (input: Input) => Promise<Answer>,
): UseMutationResult<Answer, Error, Input> {
  const queries = useQueryClient();
  return useMutation({ mutationFn: write, onSettled: () => reload(queries) });
}

/** A write whose input is the body of its request. */
export function usePost<Answer, Body extends object = object>(path: string): UseMutationResult<Answer, Error, Body> {
  return useWrite((body) => post<Answer>(path, body));
}
