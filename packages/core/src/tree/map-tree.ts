import { storedTree } from "./stored-tree.ts";
import type { Tree } from "./tree.ts";

export type FileMap = Record<string, string | Uint8Array | { link: string }>;

function bytesOf(content: FileMap[string] = ""): Uint8Array {
  if (content instanceof Uint8Array) return content;
  return new TextEncoder().encode(typeof content === "string" ? content : content.link);
}

export function mapTree(files: FileMap): Tree {
  const isLink = (content: FileMap[string]): boolean => typeof content === "object" && "link" in content;
  return storedTree({
    types: new Map(Object.entries(files).map(([path, content]) => [path, isLink(content) ? "link" : "file"])),
    contents: async (paths) => new Map(paths.map((path) => [path, bytesOf(files[path])])),
  });
}
