import { groupBy, memoize } from "../collections.ts";
import { documentOf } from "../parse/document.ts";
import type { Statement } from "../parse/statement.ts";
import type { PileFile } from "../pile/pile.ts";
import { wordsIn } from "../similarity/terms.ts";
import { isWithin } from "../tree/paths.ts";

/** Files that are copies of the first, or nearly. */
export type Twins = [PileFile, PileFile, ...PileFile[]];

/** Files with fewer lines in common share facts, and are not copies. */
const MIN_SHARED = 4;
/** Of the smaller file. */
const MIN_SHARE = 0.6;
/** A line that stands in more files than this is a template's. */
const MAX_HOLDERS = 12;

/** A file's statements by their words, so that markup and wrapping make no difference. */
export const wordingsOf = memoize((file: PileFile): Map<string, [Statement, ...Statement[]]> => {
  const said = documentOf(file).statements.filter(({ kind }) => kind !== "heading");
  const wordings = groupBy(said, ({ text }) => wordsIn(text).join(" "));
  wordings.delete("");
  return wordings;
});

/** Sibling folders each need their own copy. */
export function coverOneFolder(a: PileFile, b: PileFile): boolean {
  return isWithin(a.folder, b.folder) || isWithin(b.folder, a.folder);
}

/** The file that more agents read, or else the fuller one, is the original. */
function originalFirst(a: PileFile, b: PileFile): number {
  const isNote = (file: PileFile): number => Number(file.role !== "instruction");
  return (
    isNote(a) - isNote(b) || a.folder.length - b.folder.length || b.agents.length - a.agents.length || b.bytes - a.bytes
  );
}

export const twinsAmong = memoize((pile: readonly PileFile[]): Twins[] => {
  const files = pile.filter(({ role, isProcedure }) => role !== "log" && !isProcedure).sort(originalFirst);
  if (files.length < 2) return [];
  const lines = files.flatMap((file) => [...wordingsOf(file).keys()].map((wording) => ({ file, wording })));
  const holders = groupBy(lines, ({ wording }) => wording);
  const taken = new Set<PileFile>();
  return files.flatMap((file): Twins[] => {
    if (taken.has(file)) return [];
    taken.add(file);
    const met = [...wordingsOf(file).keys()].flatMap((wording) => {
      const same = holders.get(wording) ?? [];
      return same.length > MAX_HOLDERS ? [] : same;
    });
    const [copy, ...more] = [...groupBy(met, (line) => line.file)]
      .filter(([other, { length }]) => {
        const smaller = Math.min(wordingsOf(file).size, wordingsOf(other).size);
        return !taken.has(other) && coverOneFolder(file, other) && length >= Math.max(MIN_SHARED, MIN_SHARE * smaller);
      })
      .map(([other]) => other);
    if (!copy) return [];
    for (const other of [copy, ...more]) taken.add(other);
    return [[file, copy, ...more]];
  });
});
