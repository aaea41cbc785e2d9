import { isFileName, isSourceFile } from "../../claims/references/path-shapes.ts";
import type { Gathering } from "../source.ts";
import { type Search, searchCode } from "../words/search.ts";
import { isPastKnown, unwitnessedPaths } from "./belonging.ts";
import type { LookUp } from "./look-ups.ts";
import { tailOf } from "./readings.ts";
import { isOftenNoMistake } from "./weight-unseen.ts";

/** The code is searched by words, so this finds the path by its last one. */
function searchFor(path: string): Search | undefined {
  const [, head = "", word, ending = ""] = /^(.*?)(\w+)(\.\w+|)$/.exec(path) ?? [];
  // Any code has a plain word such as `utils`.
  if (!word || !(isFileName(path) || /[/_-]/.test(path))) return undefined;
  const setting = (before: string, after: string): boolean =>
    before.endsWith(head) && after.startsWith(ending) && !/^[\w-]/.test(after.slice(ending.length));
  return { word, setting, ownCodeOnly: true };
}

/**
 * The folders and data files that git never saw, and that the project's own code spells out. The code then makes them,
 * or looks for them in its user's project.
 */
export async function spelledOutPaths(gathering: Gathering): Promise<Set<LookUp>> {
  const { get, index } = gathering;
  if (!(await get(isPastKnown))) return new Set();
  const sought = [...(await get(unwitnessedPaths))].flatMap((entry) => {
    const { path, form } = entry.reference;
    const isInQuestion = form !== "link" && !isSourceFile(path) && !isOftenNoMistake(entry, index);
    const search = isInQuestion && searchFor(tailOf(form === "diagram" ? (entry.readings[0]?.path ?? path) : path));
    return search ? { entry, search } : [];
  });
  // Few audits come this far, so these words have a pass of their own.
  if (sought.length > 0) await searchCode([async () => sought.map(({ search }) => search)], gathering);
  return new Set(sought.flatMap(({ entry, search }) => (search.found ? entry : [])));
}
