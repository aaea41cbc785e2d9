import { wordsOf } from "../parse/inline.ts";
import type { Pattern } from "../text/pattern.ts";
import type { Reading } from "./claim.ts";
import { isName, isNobody, NAME, OPENING, objectAndScope, part, pattern, SUBJECT } from "./phrases.ts";

const NUMBER = "(?<object>\\d+(?:\\.\\d+){0,3})(?![\\w%+]|\\.[\\dx]| +or\\b)";
const DOTTED = "(?=v?\\d+\\.\\d)";
const NOW = "(?:(?:currently|now|still) +)?";
const PATH = "(?<object>[\\w@.-]{1,100}(?:/[\\w@.-]{1,100}){1,20}(?<!\\.)/?)";

/** Few statements have what a kind of fact needs, and that is far quicker to find out than where a subject ends. */
const CLUES = { "has-version": /[ v@]\d/i, "lives-in": /\//, "depends-on": /depends|relies|requires/i };

/** Each names a `subject` and an `object`. A bare number is a version only where the wording or a dot says so. */
const FACTS: [Reading["predicate"], RegExp, Pattern][] = (
  [
    ["has-version", `(?:current +)?version +of +${SUBJECT} +is +${NOW}v?${NUMBER}`],
    ["has-version", `${SUBJECT}(?:'s)? +version(?: +is| *:)? +${NOW}v?${NUMBER}`],
    [
      "has-version",
      `${SUBJECT} +(?:(?:is|sits|stays|remains) +${NOW}(?:(?:pinned +)?(?:at|on|to) +)?)(?:version +v?|v|${DOTTED})${NUMBER}`,
    ],
    [
      "has-version",
      `(?:we(?: +are|'re) +${NOW}(?:on|using|running)|(?:we +)?(?:use(?! +case\\b)|run|pin)) +${SUBJECT} +(?:(?:at|to) +)?(?:version +)?v?${NUMBER}`,
    ],
    ["has-version", `(?<subject>${NAME})(?: +v|@)${NUMBER}`],
    [
      "lives-in",
      `${SUBJECT} +${NOW}(?:lives|resides|sits|(?:is|are|can +be) +(?:defined|located|implemented|kept|found)|is) +(?:in|at|under) +${PATH}`,
    ],
    ["lives-in", `(?:find|look +for) +${SUBJECT} +(?:in|at|under) +${PATH}`],
    [
      "depends-on",
      `${SUBJECT} +(?:depends +on|relies +on|requires) +(?:the +)?(?<object>${NAME})(?= *(?:[.,;]|$|for\\b))`,
    ],
  ] as const
).map(([predicate, source]) => [predicate, CLUES[predicate], pattern(`${OPENING}(?:the +)?${source}`)]);

/** Versions, locations and dependencies. */
export function readFact(text: string): Reading | undefined {
  for (const [predicate, clue, fact] of FACTS) {
    if (!clue.test(text)) continue;
    const match = fact.exec(text);
    const subject = match && wordsOf(match, "subject");
    const object = match && wordsOf(match, "object");
    if (!subject || !object || !isName(subject) || isNobody(subject)) continue;
    const { scope = wordsOf(match, "opening") } = objectAndScope(text, object.end - 1);
    return { predicate, subject, object, scope, span: object };
  }
  return undefined;
}

const KEY_AND_VALUE = /^\W{0,4}?\*\*([^*\n]{1,60}?)(?::\*\*|\*\* ?:)[ \t]*(?=\S)/d;

/** A `**Key**: value` line. `text` still has its markup, and `plain` has not. */
export function readKeyValue(text: string, plain: string): Reading | undefined {
  const match = KEY_AND_VALUE.exec(text);
  const key = match && wordsOf(match, 1);
  if (!key) return undefined;
  const object = part(plain, match[0].length, plain.replace(/\.\s*$/, "").length);
  if (!object.text) return undefined;
  return { predicate: "has-value", subject: part(plain, key.start, key.end), object, span: object };
}
