import { groupBy } from "../collections.ts";
import type { Config } from "../config/config.ts";
import type { FileIndex } from "../tree/file-index.ts";
import { foldersAbove, joinPath } from "../tree/paths.ts";
import { type Candidate, filesBelow, LITTER, type Source } from "./candidate.ts";
import { fixedPart, globMatcher, placeMatcher } from "./globs.ts";
import { ADDED_PLACE, type Place, PROJECT_PLACES } from "./places.ts";
import { isProse } from "./traits.ts";

/** A place is filed under its first segment, up to any hyphen, so that ".roorules-code" finds ".roorules-*". */
function keyOf(path: string): string {
  return /^[^/-]*/.exec(path)?.[0] ?? "";
}

const PLACES_BY_KEY = groupBy(PROJECT_PLACES, ({ glob }) => keyOf(glob));

/** People often keep these out of git, and their agents read them all the same. */
export const AGENT_FOLDERS: ReadonlySet<string> = new Set(
  PROJECT_PLACES.filter(({ glob }) => /^(?:\.|memory).*\//.test(glob)).map(({ glob }) => glob.replace(/\/.*/, "")),
);

/** Pile files below these are someone else's, or test input, or copied into other projects. */
const FOREIGN_FOLDER =
  /(?:^|\/)(?:node_modules|vendor(?:ed)?|third[_-]?party|Pods|(?:[\w.]+[_-])?_*(?:fixtures?|templates?)_*|templates?[_-][^/]+|test[_-]?data|__snapshots__|\.?worktrees)(?:\/|$)/i;

function placeOf(path: string, index: FileIndex): { place: Place; folder: string } | undefined {
  for (const folder of ["", ...foldersAbove(path)]) {
    const below = folder ? path.slice(folder.length + 1) : path;
    const place = PLACES_BY_KEY.get(keyOf(below))?.find(
      (row) =>
        placeMatcher(row)(below) &&
        !(row.rootOnly && folder) &&
        (row.beside?.some((name) => index.has(joinPath(folder, name))) ?? true),
    );
    if (place) return { place, folder };
  }
  return undefined;
}

async function pathsOf({ tree }: Source, index: FileIndex, include: readonly string[]): Promise<string[]> {
  const linkedFolders = index.links.filter((link) => link.split("/").some((name) => AGENT_FOLDERS.has(name)));
  const unlisted = include.map((glob) => joinPath(fixedPart(glob))).filter((path) => !index.isListed(path));
  const below = await Promise.all([...linkedFolders, ...unlisted].map((folder) => filesBelow(tree, folder)));
  return [...new Set([...index.files, ...below.flat(), ...unlisted])].sort();
}

export async function projectCandidates(source: Source, index: FileIndex, config: Config): Promise<Candidate[]> {
  const isIncluded = globMatcher(config.include);
  return (await pathsOf(source, index, config.include)).flatMap((path): Candidate[] => {
    const found = placeOf(path, index);
    if (found && !LITTER.test(path) && (!FOREIGN_FOLDER.test(found.folder) || isIncluded(path))) {
      return [{ source, path, origin: "project", ...found }];
    }
    return isIncluded(path) && isProse(path)
      ? [{ source, path, origin: "project", place: ADDED_PLACE, folder: "" }]
      : [];
  });
}

/** A file that the user named, or the prose below a folder. */
export async function addedCandidates(source: Source, path: string, origin: Candidate["origin"]): Promise<Candidate[]> {
  const below = (await filesBelow(source.tree, path)).filter((file) => /\.(?:mdc?|markdown|txt)$/i.test(file)).sort();
  return [path, ...below].map((file) => ({ source, path: file, origin, place: ADDED_PLACE, folder: "" }));
}
