import { memoize } from "../../collections.ts";
import type { CodeReceipt } from "../../report/types.ts";
import { visitFiles } from "../../tree/tree.ts";
import { codeReceipt } from "../code-receipt.ts";
import type { Gathering } from "../source.ts";
import { codeFiles, isOwn, isSample } from "./code-files.ts";
import { declares } from "./declarations.ts";
import { sieveFor } from "./sieve.ts";
import { type CodeText, codeText, maySuitAt, type Setting, type Sighting, sightingIn } from "./sightings.ts";
import { inAnySpelling } from "./spelling.ts";

/** A word to look for, and what was seen of it. */
export interface Search {
  word: string;
  /** Counts only where its line suits this. Nothing but `found` is then recorded. */
  setting?: Setting;
  /** Not looked for in tests, fixtures and samples. */
  ownCodeOnly?: boolean;
  /** Of no more interest once it is seen in some spelling. */
  anySpellingWillDo?: boolean;
  /** Of no more interest once that one is found. */
  unless?: Search;
  /** In code, spelled exactly so. */
  found?: Sighting | undefined;
  /** In code, with other letter case or separators. */
  respelled?: Sighting | undefined;
  /** The same, where it is declared. */
  redeclared?: Sighting | undefined;
  inSample?: Sighting | undefined;
}

export function declarationSearch(word: string): Search {
  return { word, setting: declares, ownCodeOnly: true };
}

/** Under `--at`, each batch costs one process. */
const BATCH_FILES = 1500;
const MAX_FILES = 30_000;

/** A path in some list of files may be as stale as the pile. */
const isNoFileName: Setting = (before, after) => !before.endsWith("/") || !/^\.[a-z]{1,4}\b/.test(after);

const anySpellingOf = memoize(({ word }: Search) => inAnySpelling(word));

function mayBeFoundAt({ word, setting, found }: Search, bytes: Uint8Array, end: number): boolean {
  return !found && (!setting || maySuitAt(bytes, end, word, setting));
}

function record(search: Search, file: CodeText): void {
  const { word, setting } = search;
  const exact = sightingIn(file, word, setting ?? isNoFileName);
  if (isSample(file.path) && !setting) search.inSample ??= exact;
  else search.found = exact;
  if (exact || setting) return;
  search.respelled ??= sightingIn(file, anySpellingOf(search), isNoFileName);
  if (search.respelled && !search.anySpellingWillDo)
    search.redeclared ??= sightingIn(file, anySpellingOf(search), declares);
}

/** Fills in the searches, and tells whether every file was looked at, without which no word is known to be absent. */
async function searchAll(searches: readonly Search[], gathering: Gathering): Promise<boolean> {
  const paths = await gathering.get(codeFiles);
  const firstOther = paths.findLastIndex(isOwn) + 1;
  for (let from = 0, to = 0; from < paths.length; from = to) {
    const isOwnCode = from < firstOther;
    to = Math.min(from + BATCH_FILES, isOwnCode ? firstOther : paths.length);
    const isOpen = ({ found, respelled, anySpellingWillDo, unless, ownCodeOnly }: Search): boolean =>
      !found && !(respelled && anySpellingWillDo) && !unless?.found && (isOwnCode || !ownCodeOnly);
    if (!searches.some(isOpen)) break;
    if (from >= MAX_FILES) {
      gathering.skip("names in the code", `the project has more than ${MAX_FILES} files of code`);
      return false;
    }
    const sieve = sieveFor(searches.filter(isOpen), ({ word }) => word, mayBeFoundAt);
    await visitFiles(gathering.tree, paths.slice(from, to), (path, read) => {
      if (read.status === "refused") gathering.skip(`names in ${path}`, read.why);
      if (read.status !== "found") return;
      const hits = sieve(read.bytes).filter(isOpen);
      if (hits.length === 0) return;
      const file = codeText(path, read.bytes);
      for (const search of hits) record(search, file);
    });
  }
  return true;
}

/** Lists the words that one kind of claim needs looked up. */
export type WordSource = (gathering: Gathering) => Promise<Search[]>;

/** One pass over the code for all the sources, which reads nothing when they name nothing. */
export async function searchCode(sources: readonly WordSource[], gathering: Gathering): Promise<boolean> {
  const searches = await Promise.all(sources.map((source) => gathering.get(source)));
  return searchAll(searches.flat(), gathering);
}

export function receiptOf({ path, text, start, end }: Sighting): CodeReceipt {
  return codeReceipt(path, text, { start, end });
}
