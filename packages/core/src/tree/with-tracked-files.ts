import type { Git } from "../git/run-git.ts";
import { foldersAbove } from "./paths.ts";
import type { Tree, TreeEntry } from "./tree.ts";

/** Committed by mistake, these hold other people's names, or the project's as they were at some past build. */
const NOT_SOURCE =
  /(?:^|\/)(?:node_modules|site-packages|__pycache__|\.?venv|vendor|dist|out|target|obj|coverage|\.[^/]+)\//;

const REGULAR_FILE = /^100\d{3} \S+ \d\t(.*)/s;

async function trackedThoughIgnored(git: Git): Promise<string[]> {
  const args = ["ls-files", "--stage", "--cached", "--ignored", "--exclude-per-directory=.gitignore", "-z"];
  const rows = (await git(args).catch(() => "")).toString().split("\0");
  return rows.flatMap((row) => REGULAR_FILE.exec(row)?.[1] ?? []).filter((path) => !NOT_SOURCE.test(path));
}

/**
 * An ignore rule such as `lib/` also matches folders of committed code, whose names would then seem to be gone. This
 * lists what git tracks there. The folders stay closed, since they may hold more.
 */
export function withTrackedFiles(tree: Tree, git: Git | undefined): Tree {
  if (!git) return tree;

  async function list(git: Git): Promise<TreeEntry[]> {
    const [tracked, entries] = await Promise.all([trackedThoughIgnored(git), tree.list()]);
    const closed = new Set(entries.flatMap(({ path, type, why }) => (type === "closed" && !why ? path : [])));
    const added = new Map<string, TreeEntry>();
    for (const file of tracked) {
      const folders = foldersAbove(file);
      const top = folders.findIndex((folder) => closed.has(folder));
      if (top === -1 || (await tree.has?.(file)) === false) continue;
      for (const path of folders.slice(top + 1)) added.set(path, { path, type: "folder" });
      added.set(file, { path: file, type: "file" });
    }
    return [...entries, ...added.values()];
  }

  return { ...tree, list: (folder) => (folder ? tree.list(folder) : list(git)) };
}
