import { allMatches } from "../text/matches.ts";
import { memoizeText } from "../text/memoize-text.ts";
import { isAscii } from "../text/pattern.ts";
import { GLOSSARY } from "./glossary.ts";
import type { Statement } from "./statement.ts";

// Other languages are read by putting English in place of the words that the rules look for.

const UNSPACED = /[\u3040-\u30ff\u4e00-\u9fff\uac00-\ud7af]/;
/** A word of the Latin or Cyrillic script, but for a part of a path or an identifier. */
const WORD = /(?<![\w/.`À-ɏЀ-ӿḀ-ỿ])[A-Za-zÀ-ɏЀ-ӿḀ-ỿ]+(?![\w/`À-ɏЀ-ӿḀ-ỿ])/g;
const MAX_WORDS = 4;
const MIN_STEM = 4;
/** Without their accents, these French verbs are English words. */
const NEEDS_ACCENT = /^(?:\S+é|vérifier|implémenter|déployer)$/;

/** Writers often leave out accents. */
function folded(text: string): string {
  const lower = text.toLowerCase();
  return isAscii(lower)
    ? lower
    : lower
        .normalize("NFD")
        .replace(/[\u0300-\u036f]/g, "")
        .replaceAll("ı", "i");
}

const ENTRIES = Object.entries(GLOSSARY).flatMap(([english, forms]) =>
  forms.split(/,\s+/).map((form) => [form, english] as const),
);
const SPACED = new Map(
  ENTRIES.filter(([form]) => !UNSPACED.test(form)).map(([form, english]) => [
    NEEDS_ACCENT.test(form) ? form : folded(form),
    english,
  ]),
);
const OPENINGS = new Set([...SPACED.keys()].map((form) => folded(form).split(/[ *]/)[0]?.slice(0, MIN_STEM)));
const JOINED = new Map(ENTRIES.filter(([form]) => UNSPACED.test(form)));
const ANY_JOINED = new RegExp([...JOINED.keys()].sort((a, b) => b.length - a.length).join("|"), "g");

const englishFor = memoizeText((phrase): string | undefined => {
  const form = folded(phrase);
  let english = SPACED.get(phrase.toLowerCase()) ?? SPACED.get(form);
  for (let end = Math.min(form.length, 24); !english && end >= MIN_STEM; end -= 1) {
    if (!form.includes(" ", end)) english = SPACED.get(`${form.slice(0, end)}*`);
  }
  return english;
});

function withSpacedWords(text: string): string {
  const words = allMatches(text, WORD);
  let [result, read] = ["", 0];
  for (const [at, { 0: word, index: start }] of words.entries()) {
    if (start < read || !OPENINGS.has(folded(word).slice(0, MIN_STEM))) continue;
    const ends = words.slice(at, at + MAX_WORDS).map((last) => last.index + last[0].length);
    const end = ends.findLast((one) => englishFor(text.slice(start, one)));
    if (end === undefined) continue;
    result += text.slice(read, start) + englishFor(text.slice(start, end));
    read = end;
  }
  return result + text.slice(read);
}

const WIDE_SIGNS: Record<string, string> = { "：": ": ", "（": " (", "）": ") ", "，": ", ", "、": ", ", "。": ". " };

export const inEnglish = memoizeText((text): string => {
  const spaced = withSpacedWords(text);
  if (!UNSPACED.test(text)) return spaced;
  return spaced
    .replace(ANY_JOINED, (form) => ` ${JOINED.get(form)} `)
    .replace(/[：（），、。]/g, (sign) => WIDE_SIGNS[sign] ?? sign)
    .replace(/ {2,}/g, " ")
    .trim();
});

/** Chinese may put the verb last, and Japanese and Korean always do. */
export function mayEndInVerb(text: string): boolean {
  return UNSPACED.test(text);
}

/** The same statements, in the same order, with their words and all that stands above them in English. */
export function readInEnglish(statements: readonly Statement[]): Statement[] {
  const read = new Map<Statement | undefined, Statement>();
  const chains = new Map<string[], string[]>();
  return statements.map((statement) => {
    const headings = chains.get(statement.headings) ?? statement.headings.map(inEnglish);
    chains.set(statement.headings, headings);
    const text =
      statement.kind === "code" && !statement.text.includes("#") ? statement.text : inEnglish(statement.text);
    const copy = { ...statement, text, headings, parent: read.get(statement.parent), lead: read.get(statement.lead) };
    read.set(statement, copy);
    return copy;
  });
}
