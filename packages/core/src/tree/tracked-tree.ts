import { lstatSync } from "node:fs";
import { join } from "node:path";
import type { Git } from "../git/run-git.ts";
import { batchBlobs } from "./blobs.ts";
import { TYPE_BY_MODE } from "./commit-tree.ts";
import { diskTree } from "./disk-tree.ts";
import { storedTree } from "./stored-tree.ts";
import type { Tree } from "./tree.ts";

const SPARSE = "S";

function isThere(path: string): boolean {
  try {
    return !lstatSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** The files that git tracks, as they are on disk: what a commit of every change would hold. */
export async function trackedTree(git: Git, root: string): Promise<Tree> {
  const types = new Map<string, "file" | "link" | "closed">();
  /** Links, and files that a sparse checkout leaves out, are read from git. */
  const stored = new Map<string, string>();
  for (const row of (await git(["ls-files", "--stage", "-t", "-z"])).toString().split("\0").filter(Boolean)) {
    const tab = row.indexOf("\t");
    const [tag, mode = "", id = ""] = row.slice(0, tab).split(" ");
    const [path, type] = [row.slice(tab + 1), TYPE_BY_MODE[mode] ?? "file"] as const;
    if (tag !== SPARSE && type !== "closed" && !isThere(join(root, path))) continue;
    types.set(path, type);
    if (tag === SPARSE || type === "link") stored.set(path, id);
  }
  const [disk, readBlobs] = [diskTree(root), batchBlobs(git)];

  async function contents(paths: readonly string[]): Promise<Map<string, Uint8Array>> {
    const blobs = await readBlobs([...new Set(paths.flatMap((path) => stored.get(path) ?? []))]);
    const reads = await disk.read(paths.filter((path) => !stored.has(path)));
    return new Map(
      paths.flatMap((path) => {
        const read = reads.get(path);
        const bytes = read?.status === "found" ? read.bytes : blobs.get(stored.get(path) ?? "");
        return bytes ? [[path, bytes] as const] : [];
      }),
    );
  }
  return storedTree({ types, contents });
}
