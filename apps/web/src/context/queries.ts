import type { AttachmentBody, Load, MemoryFolders, TextPart, TextQuery } from "@pilecheck/server/api";
import {
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
  useQueryClient,
} from "@tanstack/react-query";
import { get, post } from "../api/client.ts";

export function useLoad(projectId: string, folder: string): UseQueryResult<Load> {
  return useQuery({
    queryKey: ["results", "load", projectId, folder],
    queryFn: () => get<Load>(`/projects/${projectId}/load`, { folder }),
    // The pickers keep their place and the focus while another folder of the same project is read.
    placeholderData: (previous, query) => (query?.queryKey[2] === projectId ? previous : undefined),
  });
}

export function useLoadedText(projectId: string, query: TextQuery): UseQueryResult<TextPart[]> {
  return useQuery({
    queryKey: ["results", "loaded-text", projectId, query],
    queryFn: () => get<TextPart[]>(`/ui/projects/${projectId}/load/text`, query),
  });
}

export function useMemoryFolders(projectId: string): UseQueryResult<MemoryFolders> {
  return useQuery({
    queryKey: ["results", "memory-folders", projectId],
    queryFn: () => get<MemoryFolders>(`/ui/projects/${projectId}/memory-folders`),
  });
}

export function useAttachment(projectId: string): UseMutationResult<MemoryFolders, Error, AttachmentBody> {
  const queries = useQueryClient();
  return useMutation({
    mutationFn: (body) => post<MemoryFolders>(`/ui/projects/${projectId}/memory-folders`, body),
    onSettled: () => queries.invalidateQueries(),
  });
}
