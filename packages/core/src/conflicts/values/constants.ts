import { wordsOf } from "../../parse/inline.ts";
import { allMatches } from "../../text/matches.ts";
import { spanOf } from "../../text/span.ts";
import { inOneFile, inSeparateParts, type Matter, type Position, positionAt, valuesDiffer } from "../position.ts";
import { currentOf, type Passage } from "../scope/passages.ts";
import { DIMENSIONS } from "../scope/settings.ts";
import { bagOf, contentWords } from "../words.ts";
import { isOfWork } from "./subjects.ts";

/** A name from the code, given a number: `MAX_ROWS = 500`, "`pool_size` is 10". */
const ASSIGNED =
  /(?<![\w./-])(?<name>[A-Z][A-Z\d]*(?:_[A-Z\d]+)+) *(?:[=:(]|is(?: set to)?|defaults to) *(?:default:? +)?(?<number>\d{1,3}(?:[,_]\d{3})+|\d+(?:\.\d+)?)(?![\w%]|[.:/-]\d| *(?:→|->|[*×]))(?: ?(?<unit>ms|s|sec|seconds?|min|minutes?|hours?|days?|[KMG]B)\b)?/dg;

const MAX_LEAD = 4;

const COLOUR = /#[\da-f]{6}\b/gi;
const TOKEN = /^\W*([a-z][\w-]*(?:\.[\w-]+)+|(?<=--)[\w-]+)/i;
const NO_SUBJECT = /^(?:tokens?|theme|colou?rs?)$/;

function numbersIn(passage: Passage): Position[] {
  const { text, statement } = passage;
  // On a command line, a variable is set for that one run.
  if (!text.includes("_") || statement.kind === "code") return [];
  return allMatches(text, ASSIGNED).flatMap((match) => {
    const number = wordsOf(match, "number");
    const { name = "", unit = "" } = match.groups ?? {};
    // 0 and 1 are the two ways to set a switch.
    if (!number || /^[01]$/.test(number.text)) return [];
    // Deep in a sentence, a setting belongs to the case that the sentence tells of.
    if (contentWords(text.slice(passage.key?.end ?? 0, match.index)).length > MAX_LEAD) return [];
    const held = { topic: `constant ${name} ${unit.slice(0, 2)}`.trim(), retort: `gives ${number.text}` };
    const object = String(Number(number.text.replace(/[,_]/g, "")));
    return positionAt(passage, number, { ...held, object, says: `gives ${number.text} for ${name}`, isFirm: true });
  });
}

function coloursIn(passage: Passage): Position[] {
  const { text, key } = passage;
  const [colour, ...more] = text.includes("#") ? text.matchAll(COLOUR) : [];
  if (!colour || more.length > 0) return [];
  // A bare key such as "Background" belongs to the component that it stands under.
  const isNamed = key !== undefined && /\b(?:primary|secondary|accent|brand) colou?r$/i.test(key.text);
  const name = TOKEN.exec(text)?.[1] ?? (isNamed ? key.text : undefined);
  if (!name) return [];
  const words = contentWords(name.replace(/[._-]/g, " ")).filter((word) => !NO_SUBJECT.test(word));
  const held = { topic: `colour ${bagOf(words)}`, object: colour[0].slice(1).toLowerCase() };
  return [positionAt(passage, spanOf(colour), { ...held, says: `gives ${colour[0]} for ${name}` })];
}

/** Two literal values for one named constant or design token. */
export const constants: Matter = {
  exceptions: DIMENSIONS,
  read: (passages) =>
    currentOf(passages)
      .filter(({ statement }) => !isOfWork(statement.file))
      .flatMap((passage) => [...numbersIn(passage), ...coloursIn(passage)]),
  clash: (a, b) => valuesDiffer(a, b) && !inSeparateParts(a, b) && (a.isFirm || !inOneFile(a, b)),
};
