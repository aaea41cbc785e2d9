import { groupBy } from "../collections.ts";
import type { Skipped } from "../report/types.ts";
import { isAscii } from "../text/pattern.ts";
import { IgnoreRules } from "./ignore-rules.ts";
import { folderOf, foldersAbove, nameOf } from "./paths.ts";
import { readTexts, type Tree, type TreeEntry } from "./tree.ts";

function keyOf(name: string): string {
  return isAscii(name) ? name.toLowerCase() : name.toLowerCase().normalize();
}

/** Answers questions about a tree's paths from one listing. */
export class FileIndex {
  /** Links too. */
  readonly files: string[];
  readonly links: string[];
  /** The folders that could not be listed. */
  readonly unread: Skipped[];
  /** Their files are never read, whether or not they are checked out. */
  readonly submodules: string[];
  readonly #types: Map<string, TreeEntry["type"]>;
  readonly #ignoreRules: IgnoreRules;
  #byName: Map<string, string[]> | undefined;

  private constructor(listed: TreeEntry[], submodules: string[], ignoreRules: IgnoreRules) {
    // A submodule that was never checked out is an empty folder, or none.
    const entries = [...listed, ...submodules.map((path): TreeEntry => ({ path, type: "closed" }))];
    this.submodules = submodules;
    this.#types = new Map(entries.map(({ path, type }) => [path, type]));
    this.#ignoreRules = ignoreRules;
    const pathsOf = (...types: TreeEntry["type"][]): string[] =>
      entries
        .filter(({ type }) => types.includes(type))
        .map(({ path }) => path)
        .sort();
    this.files = pathsOf("file", "link");
    this.links = pathsOf("link");
    this.unread = entries.filter(({ why }) => why).map(({ path, why = "" }) => ({ what: path || ".", why }));
  }

  static async of(tree: Tree): Promise<FileIndex> {
    const entries = await tree.list();
    const rules = new IgnoreRules();
    const ignoreFiles = entries.map(({ path }) => path).filter((path) => nameOf(path) === ".gitignore");
    for (const [path, text] of await readTexts(tree, ignoreFiles)) rules.add(folderOf(path), text);
    const modules = (await readTexts(tree, [".gitmodules"])).get(".gitmodules") ?? "";
    const submodules = [...modules.matchAll(/^[ \t]*path *= *(.*\S)/gm)].map(([, path = ""]) => path);
    return new FileIndex(entries, submodules, rules);
  }

  /** macOS has stored accents as characters of their own, and takes either spelling for the same name. */
  #typeOf(path: string): TreeEntry["type"] | undefined {
    return this.#types.get(path) ?? (isAscii(path) ? undefined : this.#types.get(path.normalize("NFD")));
  }

  has(path: string): boolean {
    return path === "" || this.#typeOf(path) !== undefined;
  }

  isFolder(path: string): boolean {
    return path === "" || ["folder", "closed"].includes(this.#typeOf(path) ?? "");
  }

  /** Whether the listing shows what lies at and below the path, which it does not past a link or a closed folder. */
  isListed(path: string): boolean {
    return [...foldersAbove(path), path].every((part) => !["closed", "link"].includes(this.#typeOf(part) ?? ""));
  }

  isIgnored(path: string): boolean {
    return path !== "" && (this.#ignoreRules.ignores(path) || this.#ignoreRules.ignores(`${path}/`));
  }

  /** The files and folders of this name, in any letter case. */
  named(name: string): string[] {
    this.#byName ??= groupBy(this.#types.keys(), (path) => keyOf(nameOf(path)));
    return this.#byName.get(keyOf(name))?.sort() ?? [];
  }

  /** The files and folders whose last segments are these. */
  endingIn(suffix: string): string[] {
    return this.named(nameOf(suffix)).filter((path) => `/${path}`.normalize().endsWith(`/${suffix}`.normalize()));
  }
}
