import type { PathReference } from "../../claims/claim.ts";
import { wordsAround } from "../../claims/code/statements.ts";
import { isFileName, isSourceFile, isStandIn } from "../../claims/references/path-shapes.ts";
import { memoize } from "../../collections.ts";
import type { Removal } from "../../git/history.ts";
import type { PileFile } from "../../pile/pile.ts";
import type { FileIndex } from "../../tree/file-index.ts";
import { folderOf, foldersAbove, isWithin, joinPath, nameOf } from "../../tree/paths.ts";
import { type LookUp, matcherOf } from "./look-ups.ts";
import type { Past } from "./past.ts";
import { depthOf, isOfSeveralModules, namedBases, tailOf } from "./readings.ts";
import { isOfOtherRepository, mayBeOtherName } from "./signs.ts";

export interface Witness {
  removal: Removal;
  /** The folder from which the written path led to it. */
  base: string;
  /** Whether the text could mean no other of the paths that git saw. */
  isCertain: boolean;
}

/** A page or a workflow whose name has several words is seldom another file's namesake. */
const OWN_DOCUMENT = /^(?!docker-compose|pnpm-|copilot-)\w+[_-][\w-]+\.(?:md|ya?ml)$/;

/** Any project may have these, so a procedure that names them need not mean this one's. */
const STOCK_FOLDER =
  /^(?:(?:src|lib|app|docs?|tests?|spec|unit|integration|e2e|features?|components|utils|scripts)(?:\/|$))+$/i;

const EACH_MODULE = /\b(?:each|every) (?:\w+ )?(?:module|package|feature|service|plugin|component)\b.*:$/i;

/** Each change leaves a note there, and each release takes them all away. */
const EMPTIED_BY_RELEASE = /(?:^|\/)(?:\.changesets?|\.changes|changelog\.d|newsfragments|unreleased)$/;

const FROM_PACKAGE = /(?:`|\bimport\w*(?: \w+){0,3}) from `$/i;

const wordsIn = memoize((file: PileFile) => new Set(file.text.toLowerCase().match(/\w+(?:[.-]\w+)*/g)));

/** The name of the folder from which a short path leads to this match, in lower case. */
export function signpostOf(match: string, { path }: PathReference): string {
  return nameOf(match.slice(0, -tailOf(path).length - 1)).toLowerCase();
}

/** Whether the reader is told of the folder in which a short path does lead somewhere. */
function isSignposted({ reference, matches }: LookUp, index: FileIndex): boolean {
  const { path, form, statement, isEntry } = reference;
  if (form === "link" || form === "diagram") return false;
  const bases = namedBases(reference, index).filter((base) => index.has(base));
  // A folder's guide also counts from the root of the package that it lies in.
  if (foldersAbove(statement.file.folder).some((folder) => matches.includes(joinPath(folder, tailOf(path)))))
    return true;
  if (matches.some((match) => bases.some((base) => isWithin(base, match)))) return true;
  if (!tailOf(path).includes("/") && form !== "program") return !(isEntry && bases.length > 0);
  const words =
    form === "program"
      ? new Set(
          statement.headings
            .join(" ")
            .toLowerCase()
            .split(/[^\w.-]+/),
        )
      : wordsIn(statement.file);
  const nearest = Math.min(...matches.map(depthOf));
  return matches.some(
    (match) => (form !== "program" || depthOf(match) === nearest) && words.has(signpostOf(match, reference)),
  );
}

/** A glob whose folder is there, but which matches only files that are gone. */
function globWitness({ reference: { glob }, matches }: LookUp, past: Past, index: FileIndex): Witness | undefined {
  if (!glob || matches.some((folder) => !index.isListed(folder) || EMPTIED_BY_RELEASE.test(folder))) return undefined;
  const matchers = matches.map((folder) => matcherOf(folder, glob));
  const isMatch = (path: string): boolean => matchers.some((matcher) => matcher(path));
  const last = past.files.find(({ path }) => isMatch(path));
  if (!last || index.isIgnored(last.path) || index.files.some(isMatch)) return undefined;
  return { removal: last, base: folderOf(last.path), isCertain: false };
}

/** What one module did says nothing of the layout that they share. */
function layoutWitness({ readings }: LookUp, past: Past): Witness | undefined {
  const [first, second] = readings.flatMap(({ base, path }) => {
    const removal = past.at(path);
    return removal ? { removal, base, isCertain: false } : [];
  });
  return second && first;
}

/** "Import it from `shop/test`" names what a package exports. */
function isEntryPoint(reference: PathReference): boolean {
  return (
    /^[\w-]+\/[\w/-]*\w$/.test(reference.path) &&
    !isFileName(reference.path) &&
    FROM_PACKAGE.test(wordsAround(reference)[0])
  );
}

/** Whether git may have seen the name by chance, while the text means something else by it. */
function isTooCommon(reference: PathReference): boolean {
  const { path, form, isExample, statement } = reference;
  if (form === "link") return false;
  const isShort = !tailOf(path).includes("/");
  if (isStandIn(path) || (isExample && !isFileName(path)) || (isShort && (isExample || statement.file.isProcedure)))
    return true;
  if ((isShort && isOfOtherRepository(reference)) || isEntryPoint(reference)) return true;
  if (statement.file.isProcedure && (isExample || STOCK_FOLDER.test(tailOf(path)))) return true;
  // Without a slash at its end or an extension, `/login` and `/admin/*` are routes and `/tidy` a command.
  return !isFileName(path) && (mayBeOtherName(reference) || /^\/[^/]+(?:\/\*)?$/.test(path + (reference.glob ?? "")));
}

/** The commit that took away what a written path meant. */
export function witnessOf(lookUp: LookUp, past: Past, index: FileIndex): Witness | undefined {
  const { reference, readings, status } = lookUp;
  if (status === "found") return globWitness(lookUp, past, index);
  const tail = tailOf(reference.path);
  if (isTooCommon(reference)) return undefined;
  if (isOfSeveralModules(lookUp)) return layoutWitness(lookUp, past);
  if (status === "elsewhere" && isSignposted(lookUp, index)) return undefined;
  const isBare = !tail.includes("/") && reference.form === "code";
  for (const { base, path } of status === "elsewhere" && isBare ? readings.slice(0, 1) : readings) {
    const removal = past.at(path);
    if (removal) return { removal, base, isCertain: true };
  }
  if (status === "elsewhere" || reference.form === "diagram" || reference.path.startsWith("/")) return undefined;
  // What lies beside the checkout is not the namesake that once lay in it.
  if (status === "hidden" && reference.path.startsWith("../")) return undefined;
  // `./shop` is the program that a build makes.
  if (/^\.\/[\w-]+$/.test(reference.path)) return undefined;
  // A tool's folder and the files that each module has are not the one namesake that git saw in some other place.
  if (/^\.\w/.test(tail) || EACH_MODULE.test(reference.statement.lead?.text ?? "")) return undefined;
  // "Drop a `hooks.py` into its folder" names a kind of file.
  if (isBare && /\b(?:an?|its own) `$/i.test(wordsAround(reference)[0])) return undefined;
  // Many files that no project commits share their names with one that it once did.
  const isData =
    !tail.includes("/") && (isBare || reference.form === "prose") && isFileName(tail) && !isSourceFile(tail);
  if (isData && !OWN_DOCUMENT.test(tail)) return undefined;
  const candidates = past.endingIn(tail).filter(({ path }) => isWithin(reference.statement.file.folder, path));
  const [removal] = candidates;
  return (
    removal && { removal, base: removal.path.slice(0, -tail.length - 1), isCertain: candidates.length === 1 && !isData }
  );
}
