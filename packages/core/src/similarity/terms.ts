import { wordSet } from "../collections.ts";
import { memoizeText } from "../text/memoize-text.ts";
import { Pattern } from "../text/pattern.ts";

const STOP_WORDS = wordSet(`
  a an the and or but of to in on at by for from with into onto over via per as is are was were be been being am it its
  this that these those there here we you i they our your their my me us them has have had having do does did will would
  shall should must can could may might so than then also just very each every any all both some such which who what when
  where while how why if not no never don dont t s without nor use uses used using always please currently now etc e g eg
  ie only through within about up out already successfully properly`);

const ENDINGS = /(?:(?:iz|is)ations?|ations?|ating|ated|ates?|ments?|ings?|ions?|ed|ly|(?<![su])s)$/;
const WORD = new Pattern(String.raw`\d+(?:\.\d+)*|\p{L}[\p{L}\p{M}\d]*`, "gu");
const MIN_STEM = 3;

/** Rough on purpose: it only has to give "cache", "caches" and "caching" one form. */
export const stem = memoizeText((word): string => {
  if (word.length <= MIN_STEM || /\d/.test(word)) return word;
  const whole = word.replace(/ie[sd]$/, "y");
  const cut = whole.replace(ENDINGS, "");
  const base = cut.length >= MIN_STEM ? cut : whole.replace(/s$/, "");
  return base.length > MIN_STEM ? base.replace(/(?:iz|is)?e$|iz$/, "").replace(/(..)([a-z])\2$/, "$1$2") : base;
});

export function stemSet(words: string): Set<string> {
  return new Set([...wordSet(words)].map(stem));
}

/** The words and numbers of a text in lower case, with `mailWorker` and `mail_worker` taken apart. */
export function wordsIn(text: string): string[] {
  const words = text.replace(/([a-z]{2})([A-Z])/g, "$1 $2").toLowerCase();
  return words.match(WORD.for(words)) ?? [];
}

/** What a text is about: the stems of the words that carry meaning. */
export function termsOf(text: string): Set<string> {
  const terms = new Set<string>();
  for (const word of wordsIn(text)) if (!STOP_WORDS.has(word)) terms.add(stem(word));
  return terms;
}

export function isNumber(term: string): boolean {
  return /^\d/.test(term);
}

export function common(a: ReadonlySet<string>, b: ReadonlySet<string>): string[] {
  const shared: string[] = [];
  for (const term of a) if (b.has(term)) shared.push(term);
  return shared;
}
