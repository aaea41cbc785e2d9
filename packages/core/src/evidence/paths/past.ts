import { groupBy, unique } from "../../collections.ts";
import { messageOf } from "../../errors.ts";
import type { History, Removal } from "../../git/history.ts";
import type { FileIndex } from "../../tree/file-index.ts";
import { folderOf, isWithin, nameOf } from "../../tree/paths.ts";
import type { Gathering } from "../source.ts";

const MAX_HOPS = 5;
/** Git pairs these by their content, which is the same in all of them. */
const INTERCHANGEABLE = /(?:^|\/)(?:__init__\.py|\.gitkeep|\.keep|py\.typed)$/;

/** The files and folders that git saw and that are gone now. */
export class Past {
  readonly files: readonly Removal[];
  readonly #latest = new Map<string, Removal>();
  #byName: Map<string, Removal[]> | undefined;

  /** A folder goes with its last file. */
  constructor(removals: readonly Removal[], index: FileIndex) {
    this.files = removals.filter(({ path }) => !index.has(path));
    for (const removal of this.files) {
      const gone: string[] = [];
      for (let path = removal.path; !this.#latest.has(path) && !index.has(path); path = folderOf(path))
        gone.unshift(path);
      for (const path of gone) this.#latest.set(path, path === removal.path ? removal : { ...removal, path });
    }
  }

  at(path: string): Removal | undefined {
    return this.#latest.get(path);
  }

  /** Newest first. */
  endingIn(tail: string): Removal[] {
    this.#byName ??= groupBy(this.#latest.values(), ({ path }) => nameOf(path));
    return (this.#byName.get(nameOf(tail)) ?? []).filter(({ path }) => path === tail || path.endsWith(`/${tail}`));
  }
}

export async function pastPaths({ history, index, skip }: Gathering): Promise<Past> {
  const removals = await history?.removals().catch((error: unknown) => skip("git history", messageOf(error)));
  return new Past(removals ?? [], index);
}

/** A folder is renamed when most of its files keep their places below one other folder, which then holds little else. */
function nextName(
  { path, commit }: Removal,
  renames: readonly Removal[],
  past: Past,
  index: FileIndex,
): string | undefined {
  const isPart = (file: Removal): boolean =>
    file.commit === commit && isWithin(path, file.path) && !INTERCHANGEABLE.test(file.path);
  const targets = renames.filter(isPart).flatMap(({ path: from, renamedTo = "" }) => {
    const below = from.slice(path.length);
    return renamedTo.endsWith(below) ? renamedTo.slice(0, renamedTo.length - below.length) : [];
  });
  const [most = []] = [...groupBy(targets, (target) => target).values()].sort((a, b) => b.length - a.length);
  const [target] = most;
  const isDissolved = target !== undefined && isWithin(target, path) && index.has(target);
  return most.length * 2 > past.files.filter(isPart).length && !isDissolved ? target : undefined;
}

/** The name that each of the removed paths has today, through any number of renames. One process for each hop. */
async function namesToday(
  removals: readonly Removal[],
  history: History,
  past: Past,
  index: FileIndex,
): Promise<Map<string, string>> {
  const names = new Map<string, string>();
  const renames = new Map<string, Removal[]>();
  let trails = unique(removals).map((removal) => ({ from: removal.path, removal }));
  for (let hop = 0; hop < MAX_HOPS && trails.length > 0; hop += 1) {
    const commits = unique(trails.map(({ removal }) => removal.commit)).filter((commit) => !renames.has(commit));
    const made = groupBy(await history.renames(commits), ({ commit }) => commit);
    for (const commit of commits) renames.set(commit, made.get(commit) ?? []);
    trails = trails.flatMap(({ from, removal }) => {
      const name = nextName(removal, renames.get(removal.commit) ?? [], past, index);
      if (name && index.has(name)) names.set(from, name);
      const next = name && past.at(name);
      return next ? [{ from, removal: next }] : [];
    });
  }
  return names;
}

/** The commit that took away each of these paths that git saw, with `renamedTo` where it lives on under that name. */
export async function fatesOf(
  paths: readonly string[],
  { get, history, index, skip }: Gathering,
): Promise<Map<string, Removal>> {
  if (!history || paths.length === 0) return new Map();
  const past = await get(pastPaths);
  const removals = paths.flatMap((path) => past.at(path) ?? []);
  const names = await namesToday(removals, history, past, index).catch((error: unknown) =>
    skip("git history", messageOf(error)),
  );
  return new Map(
    removals.map((removal) => {
      const renamedTo = names?.get(removal.path);
      return [removal.path, { ...removal, ...(renamedTo && { renamedTo }) }];
    }),
  );
}
