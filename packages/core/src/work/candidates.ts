import { groupBy } from "../collections.ts";
import { TermIndex } from "../similarity/term-index.ts";
import { common } from "../similarity/terms.ts";
import type { WorkItem } from "./items.ts";
import { isOtherWork } from "./other-work.ts";
import type { Match } from "./pair.ts";
import { isImplied } from "./standing.ts";

/** A look-up reads at most this many holders of a key, so that its cost does not grow with the pile. */
const MAX_HOLDERS = 60;
/** Below this sum of both sides' shares, two lines only have a word or two in common. */
const MIN_OVERLAP = 0.5;

interface Keyed {
  holders: WorkItem[];
  isClear: boolean;
  isDone: boolean;
}

function keysOf({ label, symbol }: WorkItem): string[] {
  return [...(label?.keys ?? []), ...(symbol ? [symbol] : [])];
}

function keyed(all: readonly { item: WorkItem }[]): Keyed {
  const holders = all.slice(0, MAX_HOLDERS).map(({ item }) => item);
  const titled = holders.filter(({ terms }) => terms.size > 0).sort((a, b) => a.terms.size - b.terms.size);
  const alike = titled.filter(({ allTerms }) => common(titled[0]?.allTerms ?? allTerms, allTerms).length > 0);
  const isClear = 3 * alike.length >= 2 * titled.length;
  return {
    holders,
    isClear,
    isDone: isClear && holders.some(({ status, basis }) => status === "done" && basis !== "feature"),
  };
}

/** Neither a bare file name nor the label of a list says what is to be done. */
function namesWork(item: WorkItem): boolean {
  const { title, activity } = item;
  const isLabel = /:\W*$/.test(title) && !activity && isImplied(item);
  return !isLabel && !/^\S+\.\w{1,4}`?$/.test(title);
}

/** One number stands for two things if their titles share no word, and the file that closes one has the other open too. */
function isNumberReused(done: WorkItem, open: WorkItem, holders: readonly WorkItem[]): boolean {
  if (!open.label?.isTicket || done.terms.size < 2 || common(open.allTerms, done.allTerms).length > 0) return false;
  const twins = holders.filter(
    ({ status, terms }) => status === "open" && 2 * common(terms, open.terms).length > open.terms.size,
  );
  return twins.length > 1 && twins.some(({ statement }) => statement.file === done.statement.file);
}

/** Finds the work that shares a key or rare words with a piece of work, without comparing all with all. */
export class WorkIndex {
  readonly #terms: TermIndex<WorkItem>;
  readonly #keys: Map<string, Keyed>;
  readonly #size: number;

  constructor(items: readonly WorkItem[]) {
    const holdings = items.flatMap((item) => keysOf(item).map((key) => ({ key, item })));
    this.#terms = new TermIndex(items);
    this.#keys = new Map([...groupBy(holdings, ({ key }) => key)].map(([key, all]) => [key, keyed(all)]));
    this.#size = items.length;
  }

  holding(key: string | undefined): WorkItem[] {
    return this.#keys.get(key ?? "")?.holders ?? [];
  }

  near({ terms }: WorkItem): WorkItem[] {
    return this.#terms.near(terms, 2);
  }

  /** The finished work that may be the same as this open work. */
  pairsFor(open: WorkItem): Match[] {
    const among = (items: WorkItem[], key?: string): Match[] =>
      items
        .filter((done) => done.status === "done" && !isOtherWork(done, open, key))
        .filter((done) => key === undefined || !isNumberReused(done, open, items))
        .map((done) => this.#pair(done, open, key));
    const byWords = namesWork(open) ? among(this.near(open)) : [];
    return [
      ...keysOf(open).flatMap((key) => among(this.holding(key), key)),
      ...byWords.filter(({ ofOpen, ofDone }) => ofOpen + ofDone > MIN_OVERLAP),
    ];
  }

  #share({ terms }: WorkItem, other: WorkItem): number {
    return this.#terms.weight(common(terms, other.allTerms)) / (this.#terms.weight(terms) || 1);
  }

  #pair(done: WorkItem, open: WorkItem, key: string | undefined): Match {
    return {
      done,
      open,
      key,
      shared: common(open.terms, done.allTerms),
      ofOpen: this.#share(open, done),
      ofDone: this.#share(done, open),
      isKeyClear: this.#keys.get(key ?? "")?.isClear ?? false,
      isTaskDone: this.#keys.get(open.task ?? "")?.isDone ?? false,
      pileSize: this.#size,
    };
  }
}
