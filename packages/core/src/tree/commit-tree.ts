import type { Git } from "../git/run-git.ts";
import { type BlobReader, batchBlobs } from "./blobs.ts";
import { storedTree } from "./stored-tree.ts";
import type { Tree } from "./tree.ts";

export const TYPE_BY_MODE: Record<string, "link" | "closed"> = { "120000": "link", "160000": "closed" };

/** The project's folder as it was in a commit, with no checkout. */
export async function commitTree(git: Git, commit: string, readBlobs: BlobReader = batchBlobs(git)): Promise<Tree> {
  const listing = await git(["ls-tree", "-r", "-z", "--end-of-options", commit]);
  const types = new Map<string, "file" | "link" | "closed">();
  const ids = new Map<string, string>();
  for (const row of listing.toString().split("\0").filter(Boolean)) {
    const tab = row.indexOf("\t");
    const [mode = "", , id = ""] = row.slice(0, tab).split(" ");
    types.set(row.slice(tab + 1), TYPE_BY_MODE[mode] ?? "file");
    ids.set(row.slice(tab + 1), id);
  }

  async function contents(paths: readonly string[]): Promise<Map<string, Uint8Array>> {
    const blobs = await readBlobs([...new Set(paths.flatMap((path) => ids.get(path) ?? []))]);
    return new Map(
      paths.flatMap((path) => {
        const bytes = blobs.get(ids.get(path) ?? "");
        return bytes ? [[path, bytes] as const] : [];
      }),
    );
  }
  return storedTree({ types, contents });
}
