import type { Tree } from "../tree/tree.ts";
import type { Origin } from "./pile.ts";
import type { Reader } from "./places.ts";

/** A tree and where it lies. Whatever one of its files names is read only from within it. */
export interface Source {
  tree: Tree;
  /** Absolute. */
  root: string;
}

/** A file that belongs to the pile if it exists. */
export interface Candidate extends Reader {
  source: Source;
  path: string;
  origin: Origin;
  folder: string;
  /** For a file of a folder above the project: how many levels up, and whether that is still in its repository. */
  above?: { levels: number; inRepository: boolean };
}

/** Editors and file managers leave these beside real files. */
export const LITTER = /(?:^|\/)(?:\.DS_Store|\.gitkeep|\.gitignore|Thumbs\.db)$|(?:\.(?:bak|swp|tmp|log|lock|orig)|~)$/;

/** The files below the folder, with those in folders that are linked from it. A folder that cannot be listed ends in "/". */
export async function filesBelow(tree: Tree, folder: string): Promise<string[]> {
  const entries = await tree.list(folder);
  const linked = await Promise.all(entries.filter(({ type }) => type === "link").map(({ path }) => tree.list(path)));
  return [...entries, ...linked.flat()]
    .filter(({ type, why }) => type === "file" || type === "link" || why)
    .map(({ path, why }) => (why ? `${path}/` : path));
}
