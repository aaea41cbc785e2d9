import {
  closeSync,
  constants,
  type Dirent,
  existsSync,
  fstatSync,
  openSync,
  readdirSync,
  readSync,
  realpathSync,
  type Stats,
  statSync,
} from "node:fs";
import { join, relative } from "node:path";
import { codeOf, messageOf } from "../errors.ts";
import { decode } from "../text/decode.ts";
import { IgnoreRules } from "./ignore-rules.ts";
import { isConfined, joinPath, withSlashes } from "./paths.ts";
import {
  ABSENT,
  type FileRead,
  LINK_LOOP,
  MAX_ENTRIES,
  MAX_FILE_BYTES,
  MAX_FOLDER_DEPTH,
  OUTSIDE,
  TOO_LARGE,
  type Tree,
  type TreeEntry,
} from "./tree.ts";

// The calls are synchronous because thousands of small asynchronous ones take several times as long.

const READS_IN_A_ROW = 200;

const INSTALLED_FOLDERS = new Set(["node_modules", "__pycache__", ".pnpm-store"]);

/** A folder that holds one of these is another checkout, a Python environment or a cache. */
const FOREIGN_MARKERS = new Set([".git", "pyvenv.cfg", "CACHEDIR.TAG"]);

const FAILED_READS: Record<string, FileRead> = {
  ENOENT: ABSENT,
  ENOTDIR: ABSENT,
  ENAMETOOLONG: ABSENT,
  ELOOP: LINK_LOOP,
  EACCES: { status: "refused", why: "permission to read it was denied" },
};

function failedRead(error: unknown): FileRead {
  return FAILED_READS[codeOf(error) ?? ""] ?? { status: "refused", why: messageOf(error) };
}

/** The limit that keeps a folder from being entered. */
function limitPassed(path: string, entries: number): string | undefined {
  if (entries >= MAX_ENTRIES) return `the project has more than ${MAX_ENTRIES} files and folders`;
  const isDeep = path.length > MAX_FOLDER_DEPTH && path.split("/").length > MAX_FOLDER_DEPTH;
  return isDeep ? `it lies more than ${MAX_FOLDER_DEPTH} folders deep` : undefined;
}

function refusalOf(stats: Stats): FileRead | undefined {
  if (stats.isDirectory()) return ABSENT;
  if (!stats.isFile()) return { status: "refused", why: "it is not a regular file" };
  return stats.size > MAX_FILE_BYTES ? TOO_LARGE : undefined;
}

/** A link or a pipe that has taken the file's place since it was looked at is neither followed nor waited for. */
function readRegular(root: string, realPath: string): FileRead {
  const file = openSync(`${root}/${realPath}`, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  try {
    const stats = fstatSync(file);
    const refusal = refusalOf(stats);
    if (refusal) return refusal;
    const bytes = Buffer.allocUnsafe(stats.size);
    let length = 0;
    for (let count = -1; count !== 0 && length < bytes.length; length += count)
      count = readSync(file, bytes, length, bytes.length - length, length);
    return { status: "found", bytes: bytes.subarray(0, length), realPath };
  } finally {
    closeSync(file);
  }
}

/** `alwaysEnter` names the folders that are listed even when they are ignored. */
export function diskTree(folder: string, alwaysEnter: ReadonlySet<string> = new Set()): Tree {
  const root = realpathSync.native(folder);
  /** Regular files that a listing reached through no link, whose paths are therefore real. */
  const listed = new Set<string>();

  /** Why each folder that should have been listed was not. */
  const unread = new Map<string, string>();

  function resolve(path: string): string | undefined {
    if (!isConfined(joinPath(path))) return undefined;
    const realPath = withSlashes(relative(root, realpathSync.native(join(root, path))));
    return isConfined(realPath) ? realPath : undefined;
  }

  function readOne(path: string): FileRead {
    const why = path.endsWith("/") && unread.get(path.slice(0, -1));
    if (why) return { status: "refused", why };
    try {
      if (listed.has(path) && isConfined(path)) return readRegular(root, path);
      const realPath = resolve(path);
      if (realPath === undefined) return OUTSIDE;
      return refusalOf(statSync(join(root, realPath))) ?? readRegular(root, realPath);
    } catch (error) {
      return failedRead(error);
    }
  }

  function childrenOf(path: string, mayBeLink: boolean): Dirent[] | undefined {
    try {
      if (mayBeLink && resolve(path) === undefined) return undefined;
      return readdirSync(`${root}/${path}`, { withFileTypes: true });
    } catch (error) {
      const read = failedRead(error);
      // A link that leads nowhere is reported when it is read as a file.
      if (read.status === "refused" && read !== LINK_LOOP) unread.set(path, read.why);
      return undefined;
    }
  }

  function closed(path: string): TreeEntry {
    const why = unread.get(path);
    return { path, type: "closed", ...(why && { why }) };
  }

  function list(top: string): TreeEntry[] {
    const entries: TreeEntry[] = [];
    const rules = new IgnoreRules();

    function open(path: string, name: string, wanted: boolean): Dirent[] | undefined {
      if (INSTALLED_FOLDERS.has(name) || (!wanted && rules.ignores(`${path}/`))) return undefined;
      const limit = limitPassed(path, entries.length);
      if (limit) unread.set(path, limit);
      const children = limit ? undefined : childrenOf(path, false);
      return children?.some((child) => FOREIGN_MARKERS.has(child.name)) ? undefined : children;
    }

    function walk(parent: string, children: Dirent[], parentWanted: boolean): void {
      const prefix = parent && `${parent}/`;
      const read = children.some(({ name }) => name === ".gitignore") ? readOne(`${prefix}.gitignore`) : ABSENT;
      if (read.status === "found") rules.add(parent, decode(read.bytes) ?? "");

      for (const child of children) {
        const path = prefix + child.name;
        if (child.name === ".git") continue;
        if (!child.isDirectory()) {
          if (top === "" && child.isFile()) listed.add(path);
          entries.push({ path, type: child.isSymbolicLink() ? "link" : "file" });
          continue;
        }
        const wanted = parentWanted || alwaysEnter.has(child.name);
        const inside = open(path, child.name, wanted);
        entries.push(inside ? { path, type: "folder" } : closed(path));
        if (inside) walk(path, inside, wanted);
      }
    }

    walk(top, childrenOf(top, true) ?? [], top !== "");
    return unread.has(top) ? [closed(top)] : entries;
  }

  async function read(paths: readonly string[]): Promise<Map<string, FileRead>> {
    const reads = new Map<string, FileRead>();
    for (const path of paths) {
      reads.set(path, readOne(path));
      // Git works on another core meanwhile, but only as long as somebody feeds and empties its pipes.
      if (reads.size % READS_IN_A_ROW === 0) await new Promise((resolve) => setImmediate(resolve));
    }
    return reads;
  }

  return {
    list: async (top = "") => list(top),
    has: async (path) => isConfined(joinPath(path)) && existsSync(join(root, path)),
    read,
  };
}
