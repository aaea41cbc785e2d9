import type { Words } from "../../parse/inline.ts";
import type { Span } from "../../text/span.ts";
import type { Passage } from "../scope/passages.ts";
import { anyOf, clauseAround } from "../words.ts";

const STACK = anyOf(
  "stack|technolog(?:y|ies)|dependencies|prerequisites|requirements|frameworks?|tooling|tools|libraries|runtime",
);

/** Whether the passage is an entry in a list of what the project is made of. */
export function isInStack({ statement, introductions, key }: Passage): boolean {
  return [...statement.headings.slice(-2), ...introductions, key?.text ?? ""].some((text) => STACK.test(text));
}

const DISOWNING = anyOf(
  "not|no|never|\\w+n't|without|instead of|rather than|over|than|avoids?|against|away from|replac\\w+|like|unlike|similar|compatible|supports?|inspired|ban(?:ned)?|stop(?:ped)?|rejected|dropped|ruled out",
);
const DISOWNED =
  /^\W*(?:(?:\w+ +){0,2}?(?:not|never|\w+n't|no longer|banned|forbidden|rejected|ruled out|deprecated|optional)|replacement|compatib\w+|style|support)\b/i;
const EARLIER_IN_LIST = /(?:[A-Z][\w.]*, +){1,5}$/;
const ONE_OF_SEVERAL_BEFORE = /(?:\bor|\w ?\/) *$/i;
const ONE_OF_SEVERAL_AFTER =
  /^(?: +v?[\d.+]+)? *(?:\(?or\b(?! +(?:later|newer|higher|above|greater))|\/ ?[a-z]|(?:, +[\w. ]{1,30}){1,3},? +or\b)/i;

/** Whether the name is meant as what the project has: not denied, not compared with, and not one of several choices. */
export function isOwned({ text }: Passage, name: Span): boolean {
  const clause = clauseAround(text, name);
  const first =
    name.start - (EARLIER_IN_LIST.exec(text.slice(Math.max(0, name.start - 80), name.start))?.[0].length ?? 0);
  const before = text.slice(clauseAround(text, { start: first, end: first }).start, name.start);
  return (
    !DISOWNING.test(before) &&
    !/❌|🚫|~~/u.test(text) &&
    !DISOWNED.test(text.slice(name.end, clause.end).replace(/\( *(?:not|never)\b.*/i, "")) &&
    !ONE_OF_SEVERAL_BEFORE.test(before) &&
    !ONE_OF_SEVERAL_AFTER.test(text.slice(name.end))
  );
}

const ADOPTING =
  /\b(?:us(?:e|es|ing)|prefers?|chose|stick(?:s)? (?:to|with)|(?:built|written|made|install\w*|manag\w+|hosted|deploy\w*|runs?|stored|tested)(?: +\w+){0,2}? +(?:with|on|in|to|via|using)|(?:powered|backed) by|(?:depends|relies|based|are|we're) on|requires?)(?: +(?:the|an?|only))? +$/i;

/** Whether the words just before the name say that it is used. */
export function isAdopted({ text }: Passage, name: Words): boolean {
  return ADOPTING.test(text.slice(Math.max(0, name.start - 60), name.start));
}

const PURPOSE = /^(?: +v?[\d.+]+)?(?: +[A-Z]\w+)? *[-–—:(]? *(?:is +used +|used +)?(?:for|as|in|when|to) +([^,.;()]+)/;

/** "caching" in "Redis for caching". */
export function purposeOf({ text }: Passage, name: Words): string | undefined {
  return PURPOSE.exec(text.slice(name.end))?.[1];
}
