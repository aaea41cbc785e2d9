import { memoize } from "../collections.ts";
import type { PileFile } from "../pile/pile.ts";
import { allMatches } from "../text/matches.ts";
import type { Span } from "../text/span.ts";
import type { Statement } from "./statement.ts";

const STAMP = /^\[20\d\d-\d\d-\d\d \d\d:\d\d(?::\d\d)?\]/gm;
/** Fewer stamps only say when a file was last changed. */
const MIN_ENTRIES = 5;

const earlierEntriesOf = memoize(({ role, text }: PileFile): Span | undefined => {
  const stamps = role === "instruction" ? [] : allMatches(text, STAMP);
  const [first, last] = [stamps[0], stamps.at(-1)];
  const isAddedTo = first && last && stamps.length >= MIN_ENTRIES && first[0] < last[0];
  return isAddedTo ? { start: first.index, end: last.index } : undefined;
});

/**
 * Some memory banks are only added to, each entry after a stamp such as `[2026-03-04 09:30]`. An entry has headings of
 * its own, so nothing else tells that its lines are of that moment.
 */
export function isInEarlierEntry({ file, start }: Statement): boolean {
  const entries = earlierEntriesOf(file);
  return entries !== undefined && entries.start <= start && start < entries.end;
}
