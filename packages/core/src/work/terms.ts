import { wordSet } from "../collections.ts";
import { SMALL_WORDS } from "../parse/glossary.ts";
import { termsOf } from "../similarity/terms.ts";
import { isAscii } from "../text/pattern.ts";

const SMALL = wordSet(SMALL_WORDS);

function pairsOf(run: string): string {
  return Array.from({ length: run.length - 1 }, (_, at) => run.slice(at, at + 2)).join(" ");
}

/** Without a dictionary: Chinese characters count in pairs, and Japanese, Korean and Russian endings are cut off. */
function inWords(text: string): string {
  return text
    .replace(/[\u3040-\u309f的和与及了]+/g, " ")
    .replace(/[\u4e00-\u9fff]+/g, (run) => ` ${pairsOf(run)} `)
    .replace(/[\u30a0-\u30ff]+/g, " $& ")
    .replace(/[\uac00-\ud7af]+/g, (run) => ` ${run.replace(/(?<=..)(?:에서|으로|[을를은는의에와과])$/, "")} `)
    .replace(/[Ѐ-ӿ]{4,}/g, (word) => word.slice(0, 6).replace(/(?<=...)[аеиоуыэюяйь]+$/i, ""));
}

/** What a text is about, in any script. */
export function termsIn(text: string): string[] {
  return [...termsOf(isAscii(text) ? text : inWords(text))].filter((term) => !SMALL.has(term));
}
