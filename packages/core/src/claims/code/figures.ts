import { withoutMarkup } from "../../parse/inline.ts";
import type { Statement } from "../../parse/statement.ts";
import { allMatches } from "../../text/matches.ts";
import { shift, spanOf } from "../../text/span.ts";
import { speaksOfWhatExists } from "../existence.ts";
import type { Mention } from "./statements.ts";

/** "450 lines" or "about 12 migrations". */
export interface Figure extends Mention {
  number: number;
  /** In lower case. */
  noun: string;
  /** "12+" and "over 12" still hold at 20. */
  isLeast: boolean;
  isRough: boolean;
}

const FIGURE =
  /(?<![\w.,:#/=-])(\d{1,3}(?:,\d{3})+|\d{1,5})(\+)?(?:( ?loc\b| ?行|[ -]line\b)| (?:[a-z][\w./-]{0,30} ){0,2}?([a-z]{1,30}[^\Ws]s)\b)/gi;
/** After these, a number is a limit, a part, a change or a name. */
const NO_TOTAL =
  /(?:\b(?:under|below|max(?:imum)?|most|least|than|exceeds?|within|limit|first|last|top|every|to|of|from|by|per|phase|step|part|section|version|broke|failed|fixed)|[<≤→])\W{0,3}$/i;
/** "Vue 3 components" and "Material 3 tokens" give a version. */
const PRODUCT = /\b(?:Angular|Bootstrap|Material|Python|React|Svelte|Vue) $/;
const LEAST = /(?:\bover|[>≥]) ?$/i;
const ROUGH = /(?:[~≈约約]|\b(?:about|around|approx\w*\.?|roughly)) ?$/i;

/** One or two of anything is too often so by chance. */
const MIN_NUMBER = 3;

export function figuresOf(statement: Statement): Figure[] {
  if (!/\d/.test(statement.text)) return [];
  const text = withoutMarkup(statement.text);
  return allMatches(text, FIGURE).flatMap((match) => {
    const [, digits = "", plus, ofLines, plural = ""] = match;
    const before = text.slice(Math.max(match.index - 20, 0), match.index);
    const [number, span] = [Number(digits.replaceAll(",", "")), shift(spanOf(match), statement.start)];
    const isTotal = !NO_TOTAL.test(before.replace(ROUGH, "")) && !PRODUCT.test(before);
    if (number < MIN_NUMBER || !isTotal || !speaksOfWhatExists(statement, span)) return [];
    const noun = ofLines ? "lines" : plural.toLowerCase();
    return { statement, span, number, noun, isLeast: !!plus || LEAST.test(before), isRough: ROUGH.test(before) };
  });
}
