import type { AttachmentBody, Load, MemoryFolders, TextPart, TextQuery } from "@pilecheck/server/api";
import { type UseMutationResult, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { get } from "../api/client.ts";
import { usePost, useResult } from "../api/requests.ts";

export function useLoad(projectId: string, folder: string): UseQueryResult<Load> {
  return useQuery({
    queryKey: ["results", "load", projectId, folder],
    queryFn: () => get<Load>(`/projects/${projectId}/load`, { folder }),
    // The pickers keep their place and the focus while another folder of the same project is read.
    placeholderData: (previous, query) => (query?.queryKey[2] === projectId ? previous : undefined),
  });
}

export function useLoadedText(projectId: string, query: TextQuery): UseQueryResult<TextPart[]> {
  return useResult(`/ui/projects/${projectId}/load/text`, query);
}

export function useMemoryFolders(projectId: string): UseQueryResult<MemoryFolders> {
  return useResult(`/ui/projects/${projectId}/memory-folders`);
}

export function useAttachment(projectId: string): UseMutationResult<MemoryFolders, Error, AttachmentBody> {
  return usePost(`/ui/projects/${projectId}/memory-folders`);
}
