import { groupBy, memoize, unique } from "../../collections.ts";
import { folded } from "./spelling.ts";

// A word's parts lie between its hyphens. One pass hashes each part, and only where that hash is a likely one is the
// word looked at again.

const SLOT_MASK = 0xffff;
const FACTOR = 31;
const HYPHEN = "-".charCodeAt(0);
/** The hash of a part starts from this after a hyphen, and elsewhere from 0. */
const AFTER_HYPHEN = 1;
const MAX_WORD_BYTES = 300;

/**
 * What each byte does to the running hash. From the lowest byte up: the number to add, the factor, and a sign that is
 * set where a part ends.
 */
const STEPS = Int32Array.from({ length: 256 }, (_, byte) => {
  const character = String.fromCharCode(byte);
  if (character === "_") return 1 << 8;
  if (character === "-") return AFTER_HYPHEN | (1 << 31);
  return /\w/.test(character) ? character.toLowerCase().charCodeAt(0) | (FACTOR << 8) : 1 << 31;
});

function hashOf(letters: string, start = 0): number {
  let hash = start;
  for (let at = 0; at < letters.length; at += 1) hash = (Math.imul(hash, FACTOR) + letters.charCodeAt(at)) | 0;
  return hash;
}

/** The hash of each word, and of each of its endings as it would be after a hyphen. */
function lastPartsOf(words: readonly string[]): Set<number> {
  const hashes = new Set<number>();
  for (const letters of unique(words)) {
    hashes.add(hashOf(letters));
    for (let cut = 0; cut < letters.length; cut += 1) hashes.add(hashOf(letters.slice(cut), AFTER_HYPHEN));
  }
  return hashes;
}

/** Tables stand in for branches, which a processor would guess wrong at every word's end. Slot 0 is always empty. */
function likelyEnds(bytes: Uint8Array, slots: Uint8Array, lastParts: ReadonlySet<number>): number[] {
  const ends: number[] = [];
  const { length } = bytes;
  const steps = STEPS;
  let hash = 0;
  for (let at = 0; at < length; at += 1) {
    const step = steps[bytes[at] as number] as number;
    if (slots[(hash | 1) & (step >> 31) & SLOT_MASK] !== 0 && lastParts.has(hash)) ends.push(at);
    hash = (Math.imul(hash, (step >> 8) & 0xff) + (step & 0xff)) | 0;
  }
  ends.push(length);
  return ends;
}

/** The hashes of what ends here: the last part, the last two, and so on up to the whole word. */
function hashesBefore(bytes: Uint8Array, end: number): number[] {
  const hashes: number[] = [];
  let hash = 0;
  let weight = 1;
  for (let at = end - 1; at >= 0 && end - at <= MAX_WORD_BYTES; at -= 1) {
    const step = STEPS[bytes[at] as number] as number;
    if (bytes[at] === HYPHEN) hashes.push(hash);
    else if (step < 0) break;
    if (step >> 8 !== FACTOR) continue;
    hash = (hash + Math.imul(weight, step & 0xff)) | 0;
    weight = Math.imul(weight, FACTOR);
  }
  hashes.push(hash);
  return hashes;
}

/** Which of the items may stand in a file, in any spelling. It misses none, and now and then gives one too many. */
export type Sieve<T> = (bytes: Uint8Array) => T[];

/**
 * One pass over the bytes, whatever the number of words, so that only the few files that matter are ever decoded.
 * `counts` may turn down a place, which it knows by where the word ends.
 */
export function sieveFor<T>(
  items: readonly T[],
  wordOf: (item: T) => string,
  counts: (item: T, bytes: Uint8Array, end: number) => boolean = () => true,
): Sieve<T> {
  const byHash = groupBy(items, (item) => hashOf(folded(wordOf(item))));
  const lastParts = lastPartsOf(items.map((item) => folded(wordOf(item))));
  const slots = new Uint8Array(SLOT_MASK + 1);
  for (const hash of lastParts) slots[(hash | 1) & SLOT_MASK] = 1;
  return (bytes) => {
    const hits = new Set<T>();
    for (const end of likelyEnds(bytes, slots, lastParts))
      for (const hash of hashesBefore(bytes, end))
        for (const item of byHash.get(hash) ?? []) if (!hits.has(item) && counts(item, bytes, end)) hits.add(item);
    return [...hits];
  };
}

const sifted = new WeakMap<Uint8Array, { asked: ReadonlySet<string>; hits: string[] }>();

/** For old versions of files, which the audits of neighbouring commits ask about much the same words. */
export function rememberingSieve(words: readonly string[]): Sieve<string> {
  const [asked, sieve] = [new Set(words), sieveFor(words, (word) => word)];
  const isCovered = memoize((earlier: ReadonlySet<string>) => words.every((word) => earlier.has(word)));
  return (bytes) => {
    const known = sifted.get(bytes);
    if (known && isCovered(known.asked)) return known.hits.filter((word) => asked.has(word));
    const hits = sieve(bytes);
    sifted.set(bytes, { asked, hits });
    return hits;
  };
}
