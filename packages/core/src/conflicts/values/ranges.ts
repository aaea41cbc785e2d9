/** The versions that some words allow: from `least` up to whatever starts with `most`. Without `most` it is a minimum. */
interface Range {
  least: number[];
  most: number[] | undefined;
}

/** Compares as far as both go, so that 3.1 and 3.1.4 are level. */
function compare(a: readonly number[], b: readonly number[]): number {
  const at = a.findIndex((number, place) => place < b.length && number !== b[place]);
  return at < 0 ? 0 : (a[at] ?? 0) - (b[at] ?? 0);
}

/** The last version before a bound, as far as the bound goes: 3.11 for 3.12, and 3 for 4.0. */
function lastBefore(bound: readonly number[]): number[] {
  const at = bound.findLastIndex(Boolean);
  return bound.slice(0, at + 1).with(at, (bound[at] ?? 0) - 1);
}

/** Reads "3.1", "3.x", "^3.1", "~3.1.2", ">=3.1", ">=3.1 <4" and ">=3.1 <=3.4". */
function toRange(version: string): Range {
  const [least = [], bound] = version.split("<").map((end) => (end.match(/\d+/g) ?? []).map(Number));
  if (bound?.some(Boolean)) return { least, most: version.includes("<=") ? bound : lastBefore(bound) };
  if (version.startsWith(">")) return { least, most: undefined };
  if (version.startsWith("^")) return { least, most: least.slice(0, least.findIndex(Boolean) + 1) };
  if (version.startsWith("~")) return { least, most: least.slice(0, 2) };
  return { least, most: least };
}

/** A pin above a minimum meets it. Two minimums are two answers to one question, and must be level. */
export function versionsClash(a: string, b: string): boolean {
  const [x, y] = [toRange(a), toRange(b)];
  if (!x.most && !y.most) return compare(x.least, y.least) !== 0;
  const isBelow = ({ most }: Range, { least }: Range): boolean => most !== undefined && compare(most, least) < 0;
  return isBelow(x, y) || isBelow(y, x);
}
