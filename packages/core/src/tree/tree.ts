import { decode } from "../text/decode.ts";

export interface TreeEntry {
  /** Relative to the tree's root, with "/". */
  path: string;
  /** "closed" is a folder whose content is not listed: installed, ignored, a submodule or a worktree. */
  type: "file" | "link" | "folder" | "closed";
  /** For a closed folder that should have been listed: what stood in the way. */
  why?: string;
}

export type FileRead =
  { status: "found"; bytes: Uint8Array; realPath: string } | { status: "absent" } | { status: "refused"; why: string };

/** Read-only files. Links are followed, but never out of the root or into `.git`. */
export interface Tree {
  /** Everything below the folder, under the name that it was asked by. Links within it are listed, not entered. */
  list(folder?: string): Promise<TreeEntry[]>;
  read(paths: readonly string[]): Promise<Map<string, FileRead>>;
  /** Whether a file or folder is there, for a tree in which reading or listing it could be slow. */
  has?(path: string): Promise<boolean>;
  /** What `visitFiles` does, for a tree that can spare the memory of each file. */
  visit?: ((paths: readonly string[], visitor: Visitor) => Promise<void>) | undefined;
}

/** The bytes hold only until it returns. */
export type Visitor = (path: string, read: FileRead) => void;

export const MAX_FILE_BYTES = 16_000_000;
export const MAX_FOLDER_DEPTH = 64;
export const MAX_ENTRIES = 1_000_000;

export const ABSENT: FileRead = { status: "absent" };
export const OUTSIDE = { status: "refused", why: "it lies outside the project, or inside .git" } as const;
export const LINK_LOOP: FileRead = { status: "refused", why: "its symbolic links form a loop" };
export const TOO_LARGE: FileRead = { status: "refused", why: `it is larger than ${MAX_FILE_BYTES / 1e6} MB` };

/** Shows each file to the visitor, in order. */
export async function visitFiles(tree: Tree, paths: readonly string[], visitor: Visitor): Promise<void> {
  if (tree.visit) return tree.visit(paths, visitor);
  for (const [path, read] of await tree.read(paths)) visitor(path, read);
}

/** The texts of those files that exist and are text. */
export async function readTexts(tree: Tree, paths: readonly string[]): Promise<Map<string, string>> {
  const texts = new Map<string, string>();
  for (const [path, read] of await tree.read(paths)) {
    const text = read.status === "found" ? decode(read.bytes) : undefined;
    if (text !== undefined) texts.set(path, text);
  }
  return texts;
}
