import { common } from "../similarity/terms.ts";
import { WorkIndex } from "./candidates.ts";
import type { WorkItem } from "./items.ts";
import { likelihoodOf } from "./likeness.ts";
import { pairsAmong } from "./neighbours.ts";
import type { Pair } from "./pair.ts";
import { isImplied } from "./standing.ts";

/** Open work that another place calls done. */
export interface Closure {
  open: WorkItem;
  /** The best match first. */
  done: [WorkItem, ...WorkItem[]];
  /** The ticket, phase or symbol that ties them, if words alone do not. */
  key: string | undefined;
  /** The line may as well describe something as list it as open. */
  isDoubtful: boolean;
}

/** The best match must be this likely. With no verb and no box, a line may as well be a wish or a description. */
const TO_REPORT = { task: 0.75, subject: 0.85 };
/** Then others are quoted beside it from here on, since they often tell more of what was done. */
const TO_QUOTE = 0.3;

const REOPENED = /\b(?:re-?opened|reverted|rolled back|regressed|(?:broken?|failing|back) again)\b/i;

function barFor({ activity, basis }: WorkItem): number {
  return activity || basis === "box" ? TO_REPORT.task : TO_REPORT.subject;
}

/** Among this many pieces of work, some finished one is like almost any line. */
const HUGE_PILE = 1000;

/** Only a title calls it open, and that from afar, over a mere heading, or in a huge pile. */
function isDoubtful({ open, pileSize }: Pair): boolean {
  if (!isImplied(open)) return false;
  return (open.basis === "feature" && !open.activity) || open.statement.kind === "heading" || pileSize >= HUGE_PILE;
}

function closureOf(pairs: readonly Pair[]): Closure | undefined {
  const [best, ...others] = pairs
    .map((pair) => ({ pair, likelihood: likelihoodOf(pair) }))
    .filter(({ likelihood }) => likelihood >= TO_QUOTE)
    .sort((a, b) => b.likelihood - a.likelihood);
  if (!best || best.likelihood < barFor(best.pair.open)) return undefined;
  const key = [best, ...others].find(({ pair }) => pair.key !== undefined)?.pair.key;
  const { open, done } = best.pair;
  return { open, done: [done, ...others.map(({ pair }) => pair.done)], key, isDoubtful: isDoubtful(best.pair) };
}

function areTitledAlike(a: WorkItem, b: WorkItem): boolean {
  return common(a.allTerms, b.allTerms).length >= Math.max(1, Math.min(a.terms.size, b.terms.size) / 3);
}

function wasReopened({ done: [done], key }: Closure, index: WorkIndex): boolean {
  return [...index.near(done).filter((item) => areTitledAlike(item, done)), ...index.holding(key)].some(
    ({ title, date = "9" }) => REOPENED.test(title) && date >= (done.date ?? ""),
  );
}

export function closuresAmong(items: readonly WorkItem[]): Closure[] {
  const open = items.filter(({ status }) => status === "open");
  if (open.length === 0) return [];
  const index = new WorkIndex(items);
  return pairsAmong(open, index)
    .flatMap((pairs) => closureOf(pairs) ?? [])
    .filter((closure) => !wasReopened(closure, index));
}
