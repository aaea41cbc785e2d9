import { uniqueBy } from "../../collections.ts";
import { around, type CodeText, type Sighting, wordAt } from "./sightings.ts";
import { escapeRegExp, exactly, partsOf } from "./spelling.ts";

/** The name that took another's place. */
export interface Successor {
  word: string;
  path: string;
  /** The lines after it stayed the same too, and the names are alike. */
  isCertain: boolean;
}

const COMPARED_LINES = 3;

function following(text: string, from: number): string {
  return text
    .slice(from, from + 1000)
    .split("\n")
    .slice(0, COMPARED_LINES + 1)
    .join("\n");
}

/** The one new word that stands, after a commit, on a line that is otherwise the one that held the old word. */
export function successorOf(last: Sighting, files: readonly CodeText[]): Successor | undefined {
  const old = wordAt(last);
  const [before, after] = around(last.text, last);
  if (!/\w/.test(before + after)) return undefined;
  const line = new RegExp(`^${escapeRegExp(before)}([\\w-]+)${escapeRegExp(after)}$`, "gm");
  const candidates = files.flatMap(({ path, text }) =>
    [...text.matchAll(line)].flatMap(({ 1: word = "", index }): Successor[] => {
      if (exactly(word).test(last.text)) return [];
      const body = following(text, index + before.length + word.length).replaceAll(word, old);
      const isSameBody = body === following(last.text, last.end);
      const isAlike = partsOf(word).some((part) => partsOf(old).includes(part));
      return isSameBody || (isAlike && path === last.path) ? [{ word, path, isCertain: isSameBody && isAlike }] : [];
    }),
  );
  const [only, ...others] = uniqueBy(candidates, ({ word }) => word);
  return others.length === 0 ? only : undefined;
}
