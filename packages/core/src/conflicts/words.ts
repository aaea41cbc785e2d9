import { unique, wordSet } from "../collections.ts";
import type { Words } from "../parse/inline.ts";
import { allMatches } from "../text/matches.ts";
import type { Span } from "../text/span.ts";

/** Matches any of the alternatives as a whole word, but not within a path or a longer name. */
export function anyOf(alternatives: string, flags = "i"): RegExp {
  return new RegExp(`(?<![\\w/.@-])(?:${alternatives})(?![\\w/-]|\\.\\w)`, flags);
}

const FILLER = wordSet(`
  a an the our your its their this that these those we you i it is are be been being has have do does of to for in on at
  by with as and all any each every per please ever also still currently now just really directly straight there s`);

/** Enough to let "pushes", "pushing" and "push" meet. */
export function stem(word: string): string {
  if (word.length < 4 || /[^a-z]/.test(word)) return word;
  return word
    .replace(/ies$/, "y")
    .replace(/(?<=\w{3})(?:ings?|ed)$|(?<![su])s$/, "")
    .replace(/(?<=\w{3})e$|(?<=(\w))\1$/, "");
}

/** The words that carry meaning, in lower case and in order. */
export function contentWords(text: string): string[] {
  const words = text.toLowerCase().match(/(?:--?|[.@/])?[\p{L}\p{N}](?:[\p{L}\p{N}_./-]*[\p{L}\p{N}])?/gu) ?? [];
  return words.filter((word) => !FILLER.has(word));
}

/** The same for any order and inflection of the words. */
export function bagOf(words: readonly string[]): string {
  return unique(words.map(stem)).sort().join(" ");
}

const CLAUSE_BREAK = /[;|]|,\s|\s[-–—]+\s|—|\s(?:but|while|whereas)\s/g;

/** The part of a sentence that holds the words. */
export function clauseAround(text: string, words: Span): Words {
  let [start, end] = [0, text.length];
  for (const { index, 0: mark } of allMatches(text, CLAUSE_BREAK)) {
    if (index + mark.length <= words.start) start = index + mark.length;
    else if (index >= words.end) end = Math.min(end, index);
  }
  return { start, end, text: text.slice(start, end) };
}

/** A path may be given from another folder, or only as far as its folder, so one that holds the other agrees with it. */
export function pathsDiffer(a: string, b: string): boolean {
  const [x = "", y = ""] = [a, b].map((path) => `/${path.replace(/^\.?\/|\/$/g, "")}/`);
  return !x.includes(y) && !y.includes(x);
}
