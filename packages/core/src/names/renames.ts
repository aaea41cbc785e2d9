import { withoutMarkup, wordsOf } from "../parse/inline.ts";
import type { Statement } from "../parse/statement.ts";
import { statusIn } from "../work/status.ts";
import { partsOf, plainKey } from "./keys.ts";

/** A place where the pile says that a thing has another name now. */
export interface Rename {
  from: string;
  to: string;
  statement: Statement;
}

const NAME = String.raw`@?[A-Za-z][\w-]{1,60}(?:/[\w-]{1,60})?(?![\w/-]|\.\w|::)`;
const FROM = `(?<from>${NAME})`;
const TO = `(?<to>${NAME})`;
const NOUN = "(?: +(?:package|service|project|repo|repository|app|module|library|tool))?";

const TITLE = /\b(?!(?:The|Our|We|Renamed|Formerly|Use)\b)[A-Z][A-Za-z\d]{1,30}(?: [A-Z][A-Za-z\d]{1,30}){1,3}\b/g;

const WORDINGS = [
  `${TO}${NOUN} +(?:was +(?:once|formerly|previously|originally)|used to be)(?: +(?:called|named|known as))? +${FROM}`,
  `${TO}${NOUN}[ ,]+\\(? *(?:formerly|previously +(?:named|known as)|(?<=[,(] *)previously +called|renamed from|f\\.?k\\.?a\\.?)(?: +(?:called|named|known as))? +${FROM}`,
  `${TO}${NOUN} +(?:was|has been) +renamed +from +${FROM}`,
  `renamed(?: +the)?${NOUN}(?: +from)? +${FROM}${NOUN} +(?:to|→|->) +${TO}`,
  `${FROM}${NOUN} +(?:(?:was|has been|got) +renamed(?: +to)?|is now (?:called|named)) +${TO}`,
].map((wording) => new RegExp(`(?<![\\w/.@-]|::)${wording}`, "di"));

/** Any line with one of these speaks of the old name on purpose. */
export const LOOKS_BACK =
  /\b(?:renam\w+|formerly|previous(?:ly)?|originally|was once|used to|f\.?k\.?a|old|legacy|deprecated|no longer|now (?:called|named)|instead of|replac\w+|alias\w*|still|not|never|problem|root cause)\b|→|->/i;

const NO_NAME = /^(?:it|this|which|that|the|an?|in|on|at|by|to|from|with|and|or)$/i;
/** A function that "is now called once" has kept its name. */
const HOW_CALLED =
  /^(?:[a-z]{4,}ly|only|once|twice|first|last|from|by|in|inside|within|on|at|with|without|via|through|for|per|as|before|after|during|when|whenever)$/;

/** An everyday word may have been a name once, but its other uses are not. */
function isDistinctive(name: string, text: string): boolean {
  return /[a-z][A-Z]|\w[-_/]\w/.test(name) || (/^[A-Z][a-z]{3}/.test(name) && !text.includes(`\`${name}\``));
}

export function renameIn(statement: Statement): Rename[] {
  const { text, kind, checked } = statement;
  if (
    kind === "code" ||
    checked === false ||
    !/renam|formerly|previously|originally|once|used to|f\.?k\.?a|is now/i.test(text)
  )
    return [];
  const plain = withoutMarkup(text);
  if (statusIn(text) === "unsure" || /\b(?:should|must|may|could|e\.g)\b/i.test(plain)) return [];
  // A title is one name, so its spaces are hidden from the wordings.
  const joined = plain.replace(TITLE, (title) => title.replaceAll(" ", "_"));
  const match = WORDINGS.map((wording) => wording.exec(joined)).find(Boolean);
  const [from, to] = ["from", "to"].map((group) => {
    const words = match ? wordsOf(match, group) : undefined;
    return words && plain.slice(words.start, words.end);
  });
  const isRename =
    from &&
    to &&
    plainKey(from) !== plainKey(to) &&
    isDistinctive(from, text) &&
    // A word that only gained a qualifier, as Event does in OrderEvent, keeps its other uses.
    !(partsOf(from).length === 1 && partsOf(to).includes(from.toLowerCase())) &&
    !NO_NAME.test(to) &&
    !(HOW_CALLED.test(to) && plain.includes(`called ${to}`));
  return isRename ? [{ from, to, statement }] : [];
}
