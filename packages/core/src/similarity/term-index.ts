import { compareText } from "../collections.ts";

export interface HasTerms {
  terms: ReadonlySet<string>;
}

/** A look-up reads at most this many entries, so that the cost for one item does not grow with the pile. */
const MAX_ENTRIES = 120;

/** In a small pile every word looks rare, or common. Weights are reckoned as if it had this many more items. */
const PADDING = 200;

/** Finds the items that share rare terms with a text, without comparing all with all. */
export class TermIndex<Item extends HasTerms> {
  readonly #holders = new Map<string, Item[]>();
  readonly #size: number;

  constructor(items: readonly Item[]) {
    this.#size = items.length + PADDING;
    for (const item of items) {
      for (const term of item.terms) {
        const holders = this.#holders.get(term);
        if (holders) holders.push(item);
        else this.#holders.set(term, [item]);
      }
    }
  }

  count(term: string): number {
    return this.#holders.get(term)?.length ?? 0;
  }

  /** The rarer a term, the more it weighs. */
  weight(terms: Iterable<string>): number {
    let total = 0;
    for (const term of terms) total += Math.log(this.#size / (this.count(term) + 1));
    return total;
  }

  /** The items that hold at least `least` of the rarest of these terms. */
  near(terms: ReadonlySet<string>, least: number): Item[] {
    const rarestFirst = [...terms]
      .map((term) => ({ term, holders: this.#holders.get(term) ?? [] }))
      .sort((a, b) => a.holders.length - b.holders.length || compareText(a.term, b.term));
    const hits = new Map<Item, number>();
    let [read, used] = [0, 0];
    for (const { holders } of rarestFirst) {
      read += holders.length;
      if (read > MAX_ENTRIES) break;
      used += 1;
      for (const item of holders) hits.set(item, (hits.get(item) ?? 0) + 1);
    }
    const needed = Math.min(least, Math.ceil(used / 2));
    const items = [...hits.keys()];
    return needed > 1 ? items.filter((item) => (hits.get(item) ?? 0) >= needed) : items;
  }
}
