import { folderOf, foldersAbove, isConfined, isWithin, joinPath } from "./paths.ts";
import {
  ABSENT,
  type FileRead,
  LINK_LOOP,
  MAX_FILE_BYTES,
  OUTSIDE,
  TOO_LARGE,
  type Tree,
  type TreeEntry,
} from "./tree.ts";

/** Files whose names are all known at the start. A link's content is its target. */
export interface Store {
  types: ReadonlyMap<string, Exclude<TreeEntry["type"], "folder">>;
  contents(paths: readonly string[]): Promise<Map<string, Uint8Array>>;
}

const MAX_LINK_HOPS = 20;

/** Gives a store what a disk has by itself: folders, and links that lead somewhere. */
export function storedTree({ types, contents }: Store): Tree {
  async function resolve(asked: string): Promise<string | FileRead> {
    let path = joinPath(asked);
    for (let hop = 0; hop < MAX_LINK_HOPS; hop += 1) {
      if (!isConfined(path)) return OUTSIDE;
      const link = [...foldersAbove(path), path].find((part) => types.get(part) === "link");
      if (link === undefined) return path;
      const target = new TextDecoder().decode((await contents([link])).get(link));
      if (target.startsWith("/")) return OUTSIDE;
      path = joinPath(folderOf(link), target, path.slice(link.length + 1));
    }
    return LINK_LOOP;
  }

  async function list(folder = ""): Promise<TreeEntry[]> {
    const real = await resolve(folder);
    if (typeof real !== "string") return [];
    const entries: TreeEntry[] = [];
    const folders = new Set<string>();
    const prefix = folder && `${folder}/`;
    for (const [path, type] of types) {
      if (path === real || !isWithin(real, path)) continue;
      const below = real ? path.slice(real.length + 1) : path;
      entries.push({ path: prefix + below, type });
      for (let above = folderOf(below); above && !folders.has(above); above = folderOf(above)) folders.add(above);
    }
    return [...entries, ...[...folders].map((path): TreeEntry => ({ path: prefix + path, type: "folder" }))];
  }

  async function read(paths: readonly string[]): Promise<Map<string, FileRead>> {
    const resolved = await Promise.all(paths.map(async (path) => [path, await resolve(path)] as const));
    const files = resolved.flatMap(([, real]) => (typeof real === "string" && types.get(real) === "file" ? real : []));
    const found = await contents(files);

    function readOne(realPath: string): FileRead {
      if (types.get(realPath) !== "file") return ABSENT;
      const bytes = found.get(realPath);
      if (!bytes) return { status: "refused", why: "its content is missing from this clone" };
      return bytes.length > MAX_FILE_BYTES ? TOO_LARGE : { status: "found", bytes, realPath };
    }
    return new Map(resolved.map(([path, real]) => [path, typeof real === "string" ? readOne(real) : real]));
  }

  return { list, read };
}
