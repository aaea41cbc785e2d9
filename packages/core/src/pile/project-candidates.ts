import { groupBy, unique, uniqueBy } from "../collections.ts";
import type { Config } from "../config/config.ts";
import { escapeRegExp } from "../evidence/words/spelling.ts";
import type { FileIndex } from "../tree/file-index.ts";
import { foldersAbove, joinPath } from "../tree/paths.ts";
import type { Agents } from "./agents.ts";
import { type Candidate, filesBelow, LITTER, type Source } from "./candidate.ts";
import { fixedPart, globMatcher, placeMatcher } from "./globs.ts";
import { ADDED_PLACE, projectReaders, type Reader } from "./places.ts";
import { isProse } from "./traits.ts";

/** A place is filed under its first segment, up to any hyphen, so that ".roorules-code" finds ".roorules-*". */
function keyOf(path: string): string {
  return /^[^/-]*/.exec(path)?.[0] ?? "";
}

/** People often keep these out of git, and their agents read them all the same. */
export const AGENT_FOLDERS: ReadonlySet<string> = new Set(
  projectReaders()
    .map(({ place }) => place)
    .filter(({ glob }) => /^(?:\.|memory).*\//.test(glob))
    .map(({ glob }) => glob.replace(/\/.*/, "")),
);

/** Pile files below these are someone else's, or test input, or copied into other projects. */
const FOREIGN_FOLDER =
  /(?:^|\/)(?:node_modules|vendor(?:ed)?|third[_-]?party|Pods|(?:[\w.]+[_-])?_*(?:fixtures?|templates?)_*|templates?[_-][^/]+|test[_-]?data|__snapshots__|\.?worktrees)(?:\/|$)/i;

/** Notes that are shelved in `docs` or in an agent's folder speak for the folder that holds the shelf. */
const SHELF = /(?:^|\/)(?:docs?|\.[^/]+)$/;

/** Who reads the file, each by the first place that fits, and the folder that it speaks for. */
function readersOf(path: string, byKey: Map<string, Reader[]>, index: FileIndex): (Reader & { folder: string })[] {
  for (const folder of ["", ...foldersAbove(path)]) {
    const below = folder ? path.slice(folder.length + 1) : path;
    const readers = byKey
      .get(keyOf(below))
      ?.filter(
        ({ place }) =>
          placeMatcher(place)(below) &&
          !(place.rootOnly && folder) &&
          (place.beside?.some((name) => index.has(joinPath(folder, name))) ?? true),
      );
    if (readers?.some(({ place }) => !place.borrowed)) {
      return uniqueBy(readers, ({ agent }) => agent).map((reader) => ({
        ...reader,
        folder: reader.agent ? folder : folder.replace(SHELF, ""),
      }));
    }
  }
  return [];
}

/** The files that agents' settings list. The tree refuses one that lies outside the project. */
function namedCandidates(source: Source, index: FileIndex, readers: readonly Reader[]): Candidate[] {
  return readers.flatMap((reader) => {
    const { glob } = reader.place;
    const matching = (): string[] =>
      index.files.filter((path) => placeMatcher(reader.place)(path) && !FOREIGN_FOLDER.test(path));
    const paths = fixedPart(glob) === glob ? [glob] : matching();
    return paths.map((path): Candidate => ({ ...reader, source, path, origin: "project", folder: "" }));
  });
}

async function pathsOf({ tree }: Source, index: FileIndex, include: readonly string[]): Promise<string[]> {
  const linkedFolders = index.links.filter((link) => link.split("/").some((name) => AGENT_FOLDERS.has(name)));
  const unlisted = include.map((glob) => joinPath(fixedPart(glob))).filter((path) => !index.isListed(path));
  const below = await Promise.all([...linkedFolders, ...unlisted].map((folder) => filesBelow(tree, folder)));
  const more = [...below.flat(), ...unlisted];
  return more.length > 0 ? unique([...index.files, ...more]).sort() : index.files;
}

export async function projectCandidates(
  source: Source,
  index: FileIndex,
  config: Config,
  agents?: Agents,
): Promise<Candidate[]> {
  const isIncluded = globMatcher(config.include);
  const readers = groupBy(projectReaders(agents), ({ place }) => place.named ?? false);
  const byKey = groupBy(readers.get(false) ?? [], ({ place }) => keyOf(place.glob));
  // Few paths of a project have a segment that any place starts with.
  const anyKey = new RegExp(`(?:^|/)(?:${[...byKey.keys()].map(escapeRegExp).join("|")})(?![^/-])`);
  const paths = (await pathsOf(source, index, config.include)).filter((path) => anyKey.test(path) || isIncluded(path));
  const found = paths.flatMap((path): Candidate[] => {
    const own = readersOf(path, byKey, index);
    if (own[0] && !LITTER.test(path) && (!FOREIGN_FOLDER.test(own[0].folder) || isIncluded(path))) {
      return own.map((reader) => ({ source, path, origin: "project", ...reader }));
    }
    return isIncluded(path) && isProse(path)
      ? [{ source, path, origin: "project", place: ADDED_PLACE, folder: "" }]
      : [];
  });
  return [...found, ...namedCandidates(source, index, readers.get(true) ?? [])];
}

/** A file that the user named, or the prose below a folder. */
export async function addedCandidates(source: Source, path: string, origin: Candidate["origin"]): Promise<Candidate[]> {
  const below = (await filesBelow(source.tree, path))
    .filter((file) => /\.(?:mdc?|markdown|txt)$|\/$/i.test(file))
    .sort();
  return [path, ...below].map((file) => ({ source, path: file, origin, place: ADDED_PLACE, folder: "" }));
}
