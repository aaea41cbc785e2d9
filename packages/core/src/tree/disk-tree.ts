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
  type Visitor,
} from "./tree.ts";

// The calls are synchronous because thousands of small asynchronous ones take several times as long.

const READS_IN_A_ROW = 200;
const SCRATCH_BYTES = 1_000_000;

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

/** Reads to the end of the file or of the buffer, and returns the part that was filled. */
function fill(buffer: Buffer, file: number): Buffer {
  let length = 0;
  for (let count = -1; count !== 0 && length < buffer.length; length += count)
    count = readSync(file, buffer, length, buffer.length - length, length);
  return buffer.subarray(0, length);
}

/**
 * A link or a pipe that has taken the file's place since it was looked at is neither followed nor waited for.
 * A file that fits into `scratch` is read into that.
 */
function readRegular(root: string, realPath: string, scratch?: Buffer): FileRead {
  const file = openSync(`${root}/${realPath}`, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  try {
    const bytes = scratch && fill(scratch, file);
    if (bytes && bytes.length < scratch.length) return { status: "found", bytes, realPath };
    const stats = fstatSync(file);
    return refusalOf(stats) ?? { status: "found", bytes: fill(Buffer.allocUnsafe(stats.size), file), realPath };
  } finally {
    closeSync(file);
  }
}

/** `alwaysEnter` names the folders that are listed even when they are ignored. */
export function diskTree(folder: string, alwaysEnter: ReadonlySet<string> = new Set()): Tree {
  const root = realpathSync.native(folder);
  /** The real path of each regular file that a listing saw. */
  const listed = new Map<string, string>();

  /** Why each folder that should have been listed was not. */
  const unread = new Map<string, string>();

  function resolve(path: string): string | undefined {
    if (!isConfined(joinPath(path))) return undefined;
    const realPath = withSlashes(relative(root, realpathSync.native(join(root, path))));
    return isConfined(realPath) ? realPath : undefined;
  }

  function readOne(path: string, scratch?: Buffer): FileRead {
    const why = path.endsWith("/") && unread.get(path.slice(0, -1));
    if (why) return { status: "refused", why };
    try {
      const known = listed.get(path);
      if (known !== undefined && isConfined(known)) return readRegular(root, known, scratch);
      const realPath = resolve(path);
      if (realPath === undefined) return OUTSIDE;
      return refusalOf(statSync(join(root, realPath))) ?? readRegular(root, realPath);
    } catch (error) {
      return failedRead(error);
    }
  }

  function childrenOf(path: string): Dirent[] {
    return readdirSync(`${root}/${path}`, { withFileTypes: true });
  }

  /** Notes what kept the folder from being listed. */
  function tryFolder<T>(path: string, look: (path: string) => T): T | undefined {
    try {
      return look(path);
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
    const realTop = tryFolder(top, resolve);
    // A listing enters no link, so only its top can lie elsewhere.
    const realPathOf = (path: string): string =>
      top === realTop ? path : joinPath(realTop ?? "", path.slice(top.length + 1));

    function open(path: string, name: string, wanted: boolean): Dirent[] | undefined {
      if (INSTALLED_FOLDERS.has(name) || (!wanted && rules.ignores(`${path}/`))) return undefined;
      const limit = limitPassed(path, entries.length);
      if (limit) unread.set(path, limit);
      const children = limit ? undefined : tryFolder(path, childrenOf);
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
          if (child.isFile()) listed.set(path, realPathOf(path));
          entries.push({ path, type: child.isSymbolicLink() ? "link" : "file" });
          continue;
        }
        const wanted = parentWanted || alwaysEnter.has(child.name);
        const inside = open(path, child.name, wanted);
        entries.push(inside ? { path, type: "folder" } : closed(path));
        if (inside) walk(path, inside, wanted);
      }
    }

    if (realTop !== undefined) walk(top, tryFolder(top, childrenOf) ?? [], top !== "");
    return unread.has(top) ? [closed(top)] : entries;
  }

  async function readEach(paths: readonly string[], visitor: Visitor, scratch?: Buffer): Promise<void> {
    for (const [at, path] of paths.entries()) {
      visitor(path, readOne(path, scratch));
      // Git works on another core meanwhile, but only as long as somebody feeds and empties its pipes.
      if ((at + 1) % READS_IN_A_ROW === 0) await new Promise((resolve) => setImmediate(resolve));
    }
  }

  async function read(paths: readonly string[]): Promise<Map<string, FileRead>> {
    const reads = new Map<string, FileRead>();
    await readEach(paths, (path, one) => reads.set(path, one));
    return reads;
  }

  return {
    list: async (top = "") => list(top),
    has: async (path) => isConfined(joinPath(path)) && existsSync(join(root, path)),
    read,
    visit: (paths, visitor) => readEach(paths, visitor, Buffer.allocUnsafe(SCRATCH_BYTES)),
  };
}
