import { groupBy, memoize, unique } from "../../collections.ts";
import { folded } from "./spelling.ts";

const SLOT_MASK = 0xffff;

/**
 * What each byte does to the two running hashes, of a word's last part and of the whole word. From the lowest byte up:
 * the letter to add, the part's factor, the whole's factor, and a sign that is set where a part ends.
 */
const STEPS = Int32Array.from({ length: 256 }, (_, byte) => {
  const character = String.fromCharCode(byte);
  if (character === "_") return (1 << 8) | (1 << 16);
  if (character === "-") return (1 << 16) | (1 << 31);
  return /\w/.test(character) ? character.toLowerCase().charCodeAt(0) | (31 << 8) | (31 << 16) : 1 << 31;
});

function hashOf(word: string): number {
  return [...folded(word)].reduce((hash, letter) => (Math.imul(hash, 31) + letter.charCodeAt(0)) | 0, 0);
}

/** Which of the items may stand in a file, in any spelling. It misses none, and now and then gives one too many. */
export type Sieve<T> = (bytes: Uint8Array) => T[];

/** One pass over the bytes, whatever the number of words, so that only the few files that matter are ever decoded. */
export function sieveFor<T>(items: readonly T[], wordOf: (item: T) => string): Sieve<T> {
  const byHash = groupBy(items, (item) => hashOf(wordOf(item)));
  const slots = new Uint8Array(SLOT_MASK + 1);
  for (const hash of byHash.keys()) slots[(hash | 1) & SLOT_MASK] = 1;
  return (bytes) => unique(hashesIn(bytes, slots)).flatMap((hash) => byHash.get(hash) ?? []);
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

/** Tables stand in for branches, which a processor would guess wrong at every word's end. Slot 0 is always empty. */
function hashesIn(bytes: Uint8Array, slots: Uint8Array): number[] {
  const seen: number[] = [];
  const { length } = bytes;
  const steps = STEPS;
  let part = 0;
  let whole = 0;
  for (let at = 0; at < length; at += 1) {
    const step = steps[bytes[at] as number] as number;
    const mask = (step >> 31) & SLOT_MASK;
    if ((slots[(part | 1) & mask] as number) | (slots[(whole | 1) & mask] as number)) seen.push(part, whole);
    part = (Math.imul(part, (step >> 8) & 0xff) + (step & 0xff)) | 0;
    whole = (Math.imul(whole, (step >> 16) & 0xff) + (step & 0xff)) | 0;
  }
  seen.push(part, whole);
  return seen;
}
