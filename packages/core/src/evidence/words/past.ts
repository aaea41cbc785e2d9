import { groupBy, unique } from "../../collections.ts";
import type { Change, Versions } from "../../git/versions.ts";
import type { GitReceipt } from "../../report/types.ts";
import { memoizeText } from "../../text/memoize-text.ts";
import { maskSecrets } from "../../text/secrets.ts";
import { shorten } from "../../text/wording.ts";
import type { BlobReader } from "../../tree/blobs.ts";
import { isWithin, nameOf } from "../../tree/paths.ts";
import { isWitness } from "./code-files.ts";
import { declares } from "./declarations.ts";
import { type Successor, successorOf } from "./renames.ts";
import { rememberingSieve } from "./sieve.ts";
import { around, type CodeText, codeText, type Sighting, sightingIn } from "./sightings.ts";
import { folded } from "./spelling.ts";

/** The commit that took a word out of the code. */
export interface Departure {
  change: Change;
  /** Where it stood until then. */
  last: Sighting;
  wasDeclared: boolean;
  successor?: Successor | undefined;
  /** The same commit added, moved or removed a submodule. */
  changedSubmodules?: boolean;
}

/** Counts and not times, so that the same input gives the same report on any machine. */
export interface Reach {
  commits: number;
  versions: number;
  bytes: number;
}

const MAX_VERSION_BYTES = 400_000;
const MAX_ADDED_FILES = 20;

type Old = Change & { before: string };

/** Reads each content once, and in each call only as many as fit the reach. */
function reader(versions: Versions, reach: Reach): BlobReader {
  const known = new Map<string, Uint8Array>();
  return async (ids, preview) => {
    const wanted = unique(ids.filter((id) => !known.has(id))).slice(0, reach.versions);
    const sizes = await versions.sizes(wanted);
    let left = reach.bytes;
    const fitting = wanted.filter((id) => {
      const size = sizes.get(id) ?? Number.POSITIVE_INFINITY;
      if (size > Math.min(left, MAX_VERSION_BYTES)) return false;
      left -= size;
      return true;
    });
    for (const [id, bytes] of await versions.contents(fitting, preview)) known.set(id, bytes);
    return known;
  };
}

/**
 * The versions likeliest to hold a lost word come first: a file of its name, the last few changes, deleted files,
 * and then each file's oldest version and ever finer samples of the rest.
 */
function likeliestFirst(olds: readonly Old[], words: readonly string[]): Old[] {
  const stems = new Set(words.map(folded));
  const ranks = new Map<Old, number>();
  for (const [path, changes] of groupBy(olds, (old) => old.path)) {
    const isNamesake = stems.has(folded(nameOf(path).split(".")[0] ?? ""));
    for (const [age, old] of changes.toReversed().entries()) {
      const coarseness = age === 0 ? 3 : 4 + Math.clz32(age & -age);
      ranks.set(old, isNamesake ? 0 : old.after ? coarseness : 2);
    }
  }
  for (const old of olds.slice(0, 100)) ranks.set(old, Math.min(ranks.get(old) ?? 1, 1));
  return olds.toSorted((a, b) => (ranks.get(a) ?? 0) - (ranks.get(b) ?? 0));
}

/** For each word, the newest of the versions that declares it, or else the newest that has it at all. */
function lastSightings(
  olds: readonly Old[],
  contents: ReadonlyMap<string, Uint8Array>,
  words: readonly string[],
): Map<string, Departure> {
  const sieve = rememberingSieve(words);
  const departures = new Map<string, Departure>();
  for (const change of olds) {
    const bytes = contents.get(change.before);
    const open = bytes ? sieve(bytes).filter((word) => !departures.get(word)?.wasDeclared) : [];
    if (!bytes || open.length === 0) continue;
    const file = codeText(change.path, bytes);
    for (const word of open) {
      const declaration = sightingIn(file, word, declares);
      const last = declaration ?? (departures.has(word) ? undefined : sightingIn(file, word));
      if (last) departures.set(word, { change, last, wasDeclared: declaration !== undefined });
    }
  }
  return departures;
}

/** Where a declaration may have gone: its own file, or if that went, one that came with the same commit. */
function heirsOf({ change, wasDeclared }: Departure, changes: readonly Change[]): Change[] {
  if (!wasDeclared || change.after) return [change];
  return changes.filter(({ commit, before }) => commit === change.commit && !before).slice(0, MAX_ADDED_FILES);
}

/** The commits that added, moved or removed a submodule. */
export function regroupingsAmong(changes: readonly Change[]): Set<string> {
  return new Set(changes.filter(({ path }) => path === ".gitmodules").map(({ commit }) => commit));
}

/** When each of these words, which the code no longer has, left it. All are traced at once, in a few processes. */
export async function departuresOf(
  words: readonly string[],
  versions: Versions,
  reach: Reach,
  isLeftOut: (path: string) => boolean,
): Promise<Map<string, Departure>> {
  const read = reader(versions, reach);
  const counts = memoizeText((path) => isWitness(path) && !isLeftOut(path));
  const all = await versions.changes(reach.commits);
  const changes = all.filter(({ path }) => counts(path));
  const regroupings = regroupingsAmong(all);
  const olds = changes.filter((change): change is Old => change.before !== undefined);
  const sample = likeliestFirst(olds, words).map(({ before }) => before);
  const sampled = lastSightings(olds, await read(sample, rememberingSieve(words)), words);

  // A sample shows that a file once had the word. Its later versions show which commit took it out.
  const suspects = new Set([...sampled.values()].map(({ change }) => change));
  const later = [...groupBy(olds, ({ path }) => path).values()].flatMap((own) =>
    own.slice(0, own.findLastIndex((change) => suspects.has(change)) + 1).reverse(),
  );
  const closer = new Set(later);
  const departures = lastSightings(
    olds.filter((old) => closer.has(old)),
    await read(later.map(({ before }) => before)),
    [...sampled.keys()],
  );

  const heirs = new Map([...departures].map(([word, departure]) => [word, heirsOf(departure, changes)]));
  const contents = await read([...heirs.values()].flat().flatMap(({ after }) => after ?? []));
  for (const [word, departure] of departures) {
    departure.changedSubmodules = regroupings.has(departure.change.commit);
    const files = (heirs.get(word) ?? []).flatMap(({ path, after }): CodeText[] => {
      const bytes = contents.get(after ?? "");
      return bytes ? [codeText(path, bytes)] : [];
    });
    // The reach ended before the commit that took it out, and no other is to be blamed.
    const isStillThere = files.some((file) => sightingIn(file, word, departure.wasDeclared ? declares : undefined));
    if (isStillThere) departures.delete(word);
    else departure.successor = successorOf(departure.last, files);
  }
  return departures;
}

/** Whether the word may only have moved into one of today's submodules, where no search follows it. */
export function mayBeInSubmodule({ change, changedSubmodules }: Departure, submodules: readonly string[]): boolean {
  return submodules.some((folder) => changedSubmodules || isWithin(folder, change.path));
}

export function departureReceipt({ change: { commit, date, path }, last }: Departure): GitReceipt {
  const line = around(last.text, last).join(last.text.slice(last.start, last.end));
  return { source: "git", commit, date, quote: `removed from ${path}: ${shorten(maskSecrets(line), 160)}` };
}
