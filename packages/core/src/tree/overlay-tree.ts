import { join } from "node:path";
import { pathFrom } from "../pile/machine.ts";
import { foldersAbove, isConfined, isWithin, joinPath } from "./paths.ts";
import type { FileRead, Tree, TreeEntry } from "./tree.ts";

/** The bytes that files would have, by their real, absolute paths. */
export type Overlay = ReadonlyMap<string, Uint8Array>;

/** The tree as it would be after an edit, so that the result can be audited before anything is written. */
export function overlayTree(tree: Tree, root: string, overlay: Overlay | undefined): Tree {
  if (!overlay) return tree;
  const inside = [...overlay.keys()].flatMap((path) => pathFrom(root, path) ?? []).filter(isConfined);

  function replaced(path: string, read: FileRead): FileRead {
    const realPath = read.status === "found" ? read.realPath : joinPath(path);
    const bytes = read.status !== "refused" && inside.includes(realPath) && overlay?.get(join(root, realPath));
    return bytes ? { status: "found", bytes, realPath } : read;
  }

  async function list(folder = ""): Promise<TreeEntry[]> {
    const entries = new Map((await tree.list(folder)).map((entry) => [entry.path, entry]));
    for (const file of inside) {
      for (const path of [...foldersAbove(file), file]) {
        if (path === folder || !isWithin(folder, path) || entries.has(path)) continue;
        entries.set(path, { path, type: path === file ? "file" : "folder" });
      }
    }
    return [...entries.values()];
  }

  return {
    ...tree,
    list,
    visit: undefined,
    read: async (paths) => new Map([...(await tree.read(paths))].map(([path, read]) => [path, replaced(path, read)])),
  };
}
