import { groupBy } from "../../collections.ts";
import { folded } from "./spelling.ts";

const [BREAK, UNDERSCORE, HYPHEN] = [0, 95, 45];
const SLOTS = 1 << 16;

/** Each byte of a word in lower case, and 0 for the rest. */
const LETTERS = Uint8Array.from({ length: 256 }, (_, byte) => {
  const character = String.fromCharCode(byte);
  return /[\w-]/.test(character) ? character.toLowerCase().charCodeAt(0) : BREAK;
});

function hashOf(word: string): number {
  return [...folded(word)].reduce((hash, letter) => (Math.imul(hash, 31) + letter.charCodeAt(0)) | 0, 0);
}

/** Which of the items may stand in a file, in any spelling. It misses none, and now and then gives one too many. */
export type Sieve<T> = (bytes: Uint8Array) => T[];

/** One pass over the bytes, whatever the number of words, so that only the few files that matter are ever decoded. */
export function sieveFor<T>(items: readonly T[], wordOf: (item: T) => string): Sieve<T> {
  const byHash = groupBy(items, (item) => hashOf(wordOf(item)));
  const slots = new Uint8Array(SLOTS);
  for (const hash of byHash.keys()) slots[hash & (SLOTS - 1)] = 1;
  return (bytes) => [...hashesIn(bytes, slots)].flatMap((hash) => byHash.get(hash) ?? []);
}

function hashesIn(bytes: Uint8Array, slots: Uint8Array): Set<number> {
  const seen = new Set<number>();
  let part = 0;
  let whole = 0;
  for (let at = 0; at <= bytes.length; at += 1) {
    const letter = at < bytes.length ? (LETTERS[bytes[at] as number] as number) : BREAK;
    if (letter !== BREAK && letter !== HYPHEN) {
      if (letter === UNDERSCORE) continue;
      part = (Math.imul(part, 31) + letter) | 0;
      whole = (Math.imul(whole, 31) + letter) | 0;
    } else if (whole !== 0) {
      if (slots[part & (SLOTS - 1)]) seen.add(part);
      if (whole !== part && slots[whole & (SLOTS - 1)]) seen.add(whole);
      part = 0;
      if (letter === BREAK) whole = 0;
    }
  }
  return seen;
}
