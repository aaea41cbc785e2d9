import { posix } from "node:path";
import { unique } from "../collections.ts";

// Paths within a tree are relative and use "/". The root is "".

export function folderOf(path: string): string {
  return path.slice(0, Math.max(path.lastIndexOf("/"), 0));
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export function joinPath(...parts: string[]): string {
  const joined = posix.join(...parts).replace(/(?<=.)\/$/, "");
  return joined === "." ? "" : joined;
}

export function withSlashes(path: string): string {
  return path.replaceAll("\\", "/");
}

export function isWithin(folder: string, path: string): boolean {
  return folder === "" || path === folder || path.startsWith(`${folder}/`);
}

/** The folders above a path, from the top down, without the root. */
export function foldersAbove(path: string): string[] {
  const folders: string[] = [];
  for (let at = path.indexOf("/"); at !== -1; at = path.indexOf("/", at + 1)) folders.push(path.slice(0, at));
  return folders;
}

/** The names of these files and of the folders above them, each once. */
export function segmentsOf(paths: readonly string[]): string[] {
  const folders = unique(paths.map(folderOf)).flatMap((folder) => (folder ? folder.split("/") : []));
  return unique([...paths.map(nameOf), ...folders]);
}

/** Whether a normalised path stays below the root and out of `.git`. */
export function isConfined(path: string): boolean {
  return !/^(?:\/|[a-z]:|\.\.(?:\/|$))|(?:^|\/)\.git(?:\/|$)/i.test(path);
}

/** Such as `mail/core.md` and `pay/core.md`. */
export function areCounterparts(a: string, b: string): boolean {
  return nameOf(a) === nameOf(b) && folderOf(folderOf(a)) === folderOf(folderOf(b));
}
