import { groupBy, uniqueBy } from "../../collections.ts";
import type { PileFile } from "../../pile/pile.ts";
import { oneLine, shorten } from "../../text/wording.ts";
import { folderOf } from "../../tree/paths.ts";
import { isTaskFile } from "../../work/labels.ts";
import { type Matter, type Position, positionAt } from "../position.ts";
import { areSameWork, areUnrelated, type Entry, entriesIn } from "./work-titles.ts";

interface Numbering extends Position {
  entry: Entry;
  rival: Entry;
}

type Pair = [Entry, Entry];

/** Each number and each title meets at most this many entries, which keeps the cost in step with the pile. */
const MAX_ENTRIES = 12;

function fileOf({ passage }: Entry): PileFile {
  return passage.statement.file;
}

/** Folders of task files may each count from one. */
function areCountedTogether(a: Entry, b: Entry): boolean {
  const [x, y] = [fileOf(a), fileOf(b)];
  return x !== y && !(isTaskFile(x) && isTaskFile(y) && folderOf(x.path) !== folderOf(y.path));
}

function pairsBy(entries: readonly Entry[], keyOf: (entry: Entry) => string): Pair[] {
  return [...groupBy(entries, keyOf).values()].flatMap((group) =>
    group
      .slice(0, MAX_ENTRIES)
      .flatMap((a, at, few) => few.slice(at + 1).flatMap((b): Pair[] => (areCountedTogether(a, b) ? [[a, b]] : []))),
  );
}

/**
 * A ticket's own file may propose follow-ups under numbers that then go to other work. Instructions on keeping the
 * index of tasks show samples.
 */
function isSpeculation(entry: Entry): boolean {
  const { role, text } = fileOf(entry);
  if (entry.isTicket && role === "instruction" && text.includes("_index.md")) return true;
  return entry.isTicket && isTaskFile(fileOf(entry)) && entry.passage.statement.headings.length > 0;
}

function clashesAmong(entries: readonly Entry[]): Pair[] {
  const listed = groupBy(entries, (entry) => `${entry.number} ${fileOf(entry).path}`);
  const titlesFor = ({ number }: Entry, other: Entry): Entry[] =>
    listed.get(`${number} ${fileOf(other).path}`)?.slice(0, MAX_ENTRIES) ?? [];
  const isUnknownTo = (a: Entry, b: Entry): boolean => titlesFor(a, b).every((other) => areUnrelated(a, other));
  const isApart = ([a, b]: Pair): boolean => isUnknownTo(a, b) && isUnknownTo(b, a);

  const retitled = pairsBy(entries, ({ number }) => number).filter(isApart);
  const renumbered = pairsBy(entries, ({ words }) => words.toSorted()[0] ?? "").filter(
    ([a, b]) => areSameWork(a, b) && isApart([a, b]) && titlesFor(a, b).length + titlesFor(b, a).length > 0,
  );
  // Two lists of phases may be two plans. Only work that both have, under two numbers, shows that they are one.
  const moved = new Set(renumbered);
  const byFiles = groupBy([...renumbered, ...retitled], ([a, b]) => `${fileOf(a).path} ${fileOf(b).path}`);
  return [...byFiles.values()]
    .filter((pairs) => pairs[0][0].isTicket || pairs.some((pair) => moved.has(pair)))
    .sort((a, b) => b.length - a.length)
    .flatMap((pairs) => uniqueBy(pairs, ([a, b]) => `${a.number} ${b.number}`));
}

function positionOf(entry: Entry, rival: Entry): Numbering {
  const { passage, id, title, series, number, words } = entry;
  const says = `has ${id.text} as "${shorten(oneLine(title.text), 50)}"`;
  const held = { topic: `numbering ${series}`, object: `${number} ${words.join(" ")}`, says };
  return { ...positionAt(passage, { start: id.start, end: title.end }, held), entry, rival };
}

/** Files that count phases or tickets differently: one number on unrelated work, or one piece of work under two. */
export const numberedWork: Matter<Numbering> = {
  exceptions: [],
  read(passages) {
    const entries = passages.flatMap(entriesIn).filter((entry) => !isSpeculation(entry));
    const pairs = [...groupBy(entries, ({ series }) => series).values()].flatMap(clashesAmong);
    return pairs.flatMap(([a, b]) => [positionOf(a, b), positionOf(b, a)]);
  },
  clash: (a, b) => a.rival === b.entry,
};
