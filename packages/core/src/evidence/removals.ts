import { groupBy, unique } from "../collections.ts";
import { messageOf } from "../errors.ts";
import type { History, Removal } from "../git/history.ts";
import { foldersAbove } from "../tree/paths.ts";
import { type MissingPath, missingPaths } from "./paths.ts";
import type { Gathering } from "./source.ts";

/** A folder goes with its last file, and is renamed when that file keeps its name below another folder. */
function asRemovalOf(path: string, { path: file, commit, date }: Removal, renames: readonly Removal[]): Removal {
  const below = file.slice(path.length);
  const renamedTo = renames.find((rename) => rename.commit === commit && rename.path === file)?.renamedTo;
  if (!renamedTo?.endsWith(below)) return { path, commit, date };
  return { path, commit, date, renamedTo: renamedTo.slice(0, renamedTo.length - below.length) };
}

async function trace(missing: readonly MissingPath[], history: History): Promise<Map<MissingPath, Removal>> {
  const wanted = new Set(missing.flatMap(({ readings }) => readings));
  const hits = (await history.removals()).flatMap((removal) =>
    [...foldersAbove(removal.path), removal.path].filter((path) => wanted.has(path)).map((path) => ({ path, removal })),
  );
  const latest = new Map([...groupBy(hits, ({ path }) => path)].map(([path, [{ removal }]]) => [path, removal]));
  const renames = await history.renames(unique([...latest.values()].map(({ commit }) => commit)));
  return new Map(
    missing.flatMap((entry) => {
      const path = entry.readings.find((reading) => latest.has(reading));
      const removal = path === undefined ? undefined : latest.get(path);
      return path && removal ? [[entry, asRemovalOf(path, removal, renames)] as const] : [];
    }),
  );
}

/** The commit that took each missing path away, where git saw one. */
export async function removedPaths({ get, history, index, skip }: Gathering): Promise<Map<MissingPath, Removal>> {
  const missing = await get(missingPaths);
  if (!history || missing.length === 0) return new Map();
  const traced = await trace(missing, history).catch((error: unknown) => skip("git history", messageOf(error)));
  // A new name that has since gone too is no name to suggest.
  const current = ({ renamedTo, ...removal }: Removal): Removal =>
    renamedTo && index.has(renamedTo) ? { ...removal, renamedTo } : removal;
  return new Map([...(traced ?? [])].map(([entry, removal]) => [entry, current(removal)]));
}
