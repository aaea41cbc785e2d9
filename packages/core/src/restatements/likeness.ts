import type { TermIndex } from "../similarity/term-index.ts";
import { common, isNumber } from "../similarity/terms.ts";
import { type Fact, namesOf, partsOf } from "./facts.ts";

const MIN_SHARED = 3;

/** The more terms two statements share, the less of each they need to make up: [shared, of the shorter, of the longer]. */
const ENOUGH = [
  [3, 0.95, 0.52],
  [3, 0.75, 0.7],
  [4, 0.7, 0.48],
  [5, 0.6, 0.45],
  [6, 0.52, 0.45],
] as const;

/** Each has a number that the other lacks. */
function numbersDiffer(a: Fact, b: Fact): boolean {
  if (a.numbers.length === 0 || b.numbers.length === 0) return false;
  const hasOwn = (one: Fact, other: Fact): boolean => one.numbers.some((number) => !other.terms.has(number));
  return hasOwn(a, b) && hasOwn(b, a);
}

/** Each opens with an identifier that the other lacks. */
function nameOtherThings(a: Fact, b: Fact): boolean {
  const hasOwn = (one: Fact, other: Fact): boolean => {
    const [first] = namesOf(one);
    return first !== undefined && !other.terms.has(first);
  };
  return hasOwn(a, b) && hasOwn(b, a);
}

/** One denies most of what they share, or only what they share, and the other denies nothing. */
function areOpposed(a: Fact, b: Fact, shared: readonly string[]): boolean {
  const denies = (one: Fact, other: Fact): boolean => {
    if (one.denied.size === 0 || other.denied.size > 0) return false;
    const count = shared.filter((term) => one.denied.has(term)).length;
    return count > 0 && (count * 2 >= shared.length || count === one.denied.size);
  };
  return denies(a, b) || denies(b, a);
}

/** One sentence with a word or two exchanged is a pattern that is filled in for different things. */
function areParallel(a: Fact, b: Fact): boolean {
  if (a.terms.size !== b.terms.size) return false;
  const [x, y] = [[...a.terms], [...b.terms]];
  const exchanged = x.filter((term, at) => term !== y[at]);
  const own = exchanged.filter((term) => !b.terms.has(term));
  return own.length > 0 && own.length === exchanged.length;
}

/** How surely two statements say one thing, from 0 for "they do not" to 1. */
export function likeness(a: Fact, b: Fact, index: TermIndex<Fact>): number {
  if (numbersDiffer(a, b)) return 0;
  const shared = common(a.terms, b.terms);
  if (shared.length < MIN_SHARED || areOpposed(a, b, shared) || areParallel(a, b)) return 0;
  if (nameOtherThings(a, b)) return 0;
  const shareOf = (fact: Fact): number =>
    Math.max(
      ...partsOf(fact).map((part) => {
        const inPart = shared.filter((term) => part.has(term));
        return inPart.length >= MIN_SHARED ? index.weight(inPart) / index.weight(part) : 0;
      }),
    );
  const [less = 0, more = 0] = [shareOf(a), shareOf(b)].sort((x, y) => x - y);
  // The same figure or identifier beside the same words says as much as one further word would.
  const count =
    shared.length + Number(shared.some((term) => isNumber(term) || (namesOf(a).has(term) && namesOf(b).has(term))));
  return ENOUGH.some(([least, ofShorter, ofLonger]) => count >= least && more >= ofShorter && less >= ofLonger)
    ? (less + more) / 2
    : 0;
}
