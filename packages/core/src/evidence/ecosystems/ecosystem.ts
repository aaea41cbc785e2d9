/** What a manifest says of one package, runtime or tool. */
export interface Entry {
  name: string;
  /** As the manifest writes it. */
  version?: string | undefined;
  /** In npm's syntax, where the manifest's own means something else. */
  range?: string | undefined;
  /**
   * A "floor" is the oldest runtime or platform that works, and a "pin" is the one in use. An "image" runs in a
   * container, "locked" is what a lockfile resolved, "installed" is what this machine has, and "own" is the project itself.
   */
  role: "dependency" | "floor" | "pin" | "image" | "locked" | "installed" | "own";
}

export type Reader = (text: string) => Entry[] | Promise<Entry[]>;

export interface Ecosystem {
  id: string;
  /** Each file is read by the first reader whose pattern matches its name. A reader throws on what it cannot parse. */
  readers: [fileName: RegExp, read: Reader][];
  /** Read only for a version that the manifests leave open. */
  lockfiles?: [fileName: RegExp, read: Reader][];
}

/** One entry, if both its name and its version are there. */
export function entry(role: Entry["role"], name: unknown, version: unknown, range?: string): Entry[] {
  return typeof name === "string" && typeof version === "string" ? [{ role, name, version, range }] : [];
}

/** For manifests that are programs, and have no parser: an entry for each match, from its groups `name` and `version`. */
export function scan(text: string, role: Entry["role"], pattern: RegExp, name = ""): Entry[] {
  return [...text.matchAll(pattern)].map(({ groups }) => ({
    role,
    name: groups?.name ?? name,
    version: groups?.version,
  }));
}

/** Python's `~=`, and the `~>` of Ruby and Elixir: only the last number that is written may rise. */
export function compatibleRange(requirement: string): string {
  return requirement
    .replace(/~[>=] *(\d+(?:\.\d+)*)/g, (_, version: string) => (version.split(".").length > 2 ? "~" : "^") + version)
    .replace(/\^0\.(\d+)(?![\d.])/g, ">=0.$1 <1")
    .replace(/!= *[\w.*]+|={2,3}|,| and /g, " ")
    .replaceAll(" or ", " || ");
}

export function withCompatibleRanges(entries: Entry[]): Entry[] {
  return entries.map((found) => ({ ...found, range: found.version && compatibleRange(found.version) }));
}

export function versionFile(name: string): Reader {
  return (text) => entry("pin", name, /^(?:[a-z]+-?)?(\d[\d.]*)/m.exec(text)?.[1]);
}

/** The `[[package]]` tables of Cargo, uv, Poetry and PDM. */
export const tomlLockfile: Reader = (text) =>
  scan(text, "locked", /^name = "(?<name>[^"\n]+)"\nversion = "(?<version>[^"\n]+)"/gm);

/** For a bare version that means "this or later". */
export function atLeast(entries: Entry[]): Entry[] {
  return entries.map((found) => ({ ...found, range: `>=${found.version}` }));
}
