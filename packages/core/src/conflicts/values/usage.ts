import { wordSet } from "../../collections.ts";
import type { Words } from "../../parse/inline.ts";
import type { Span } from "../../text/span.ts";
import { FOREIGN } from "../scope/languages.ts";
import type { Passage } from "../scope/passages.ts";
import { anyOf, clauseAround, contentWords } from "../words.ts";
import { standsForAll } from "./subjects.ts";

const STACK = anyOf(
  "stack|technolog(?:y|ies)|dependencies|prerequisites|requirements|frameworks?|tooling|tools|libraries|runtime",
);

const MAX_TITLE = 40;

/** Whether the passage is an entry in a list of what the project is made of. */
export function isInStack({ statement, introductions, key }: Passage): boolean {
  return [...statement.headings.slice(-2), ...introductions, key?.text ?? ""].some(
    (text) => STACK.test(text) || (text.length <= MAX_TITLE && FOREIGN.stack.test(text)),
  );
}

const DISOWNING = anyOf(
  "not|no|never|\\w+n't|without|instead of|rather than|over|than|avoids?|against|away from|replac\\w+|like|unlike|similar|compatible|supports?|inspired|ban(?:ned)?|stop(?:ped)?|rejected|dropped|ruled out",
);
const DISOWNED =
  /^\W*(?:(?:\w+ +){0,2}?(?:not|never|\w+n't|no longer|banned|forbidden|rejected|ruled out|deprecated|optional)|option|replacement|compatib\w+|style|support)\b/i;
const EARLIER_IN_LIST = /(?:[A-Z][\w.]*, +){1,5}$/;
const ONE_OF_SEVERAL_BEFORE = /(?:\bor(?: +(?:an?|custom|plain))?|\w ?\/) *$/i;
const ONE_OF_SEVERAL_AFTER =
  /^(?: +v?[\d.+]+)? *(?:[(,]? *or\b(?! +(?:later|newer|higher|above|greater))|\/ ?[a-z]|(?:, +[\w. ]{1,30}){1,3},? +or\b|(?:, +[\w. ]{1,30}){0,3}, +etc\.?\))/i;

/** A heading or parent item that makes each of its entries a thing to stay away from. */
const BANS =
  /^\W*(?:(?:must|to|what to|things to) +)?(?:don'?ts?|do not(?: use)?|never(?: use)?|avoid|excluded?|forbidden|not used)\W*$/i;

export function isUnderBan({ statement, introductions }: Passage): boolean {
  return [...statement.headings.slice(-1), ...introductions].some((words) => BANS.test(words));
}

/** Whether the name is meant as what the project has: not denied, not compared with, and not one of several choices. */
export function isOwned(passage: Passage, name: Span): boolean {
  const { text } = passage;
  if (isUnderBan(passage)) return false;
  const clause = clauseAround(text, name);
  const first =
    name.start - (EARLIER_IN_LIST.exec(text.slice(Math.max(0, name.start - 80), name.start))?.[0].length ?? 0);
  const before = text.slice(clauseAround(text, { start: first, end: first }).start, name.start);
  return (
    !DISOWNING.test(before) &&
    !FOREIGN.denial.test(clause.text) &&
    !/❌|🚫|~~/u.test(text) &&
    !DISOWNED.test(text.slice(name.end, clause.end).replace(/\( *(?:not|never)\b.*/i, "")) &&
    !ONE_OF_SEVERAL_BEFORE.test(before) &&
    !ONE_OF_SEVERAL_AFTER.test(text.slice(name.end))
  );
}

const ADOPTING =
  /\b(?:us(?:e|es|ing)|prefers?|chose|stick(?:s)? (?:to|with)|(?:built|written|write|made|install\w*|manag\w+|hosted|deploy\w*|runs?|stored|tested|format\w*|lint\w*)(?: +\w+){0,2}? +(?:with|on|in|to|via|using|through)|(?:powered|backed) by|(?:is|are)(?: +(?:all|\w+ly))? +(?:styled|bundled|compiled|served|sent|handled|done|kept|hashed|validated|rendered|processed|persisted|managed|provided|implemented|delivered) +(?:with|by|through|via|using|in)|(?:lives?|go(?:es)?) +(?:in|through)|(?:depends|relies|based|are|we're) on|requires?)(?: +(?:the|an?|only))? +$/i;

/** Whether the words just before the name say that it is used. */
export function isAdopted({ text }: Passage, name: Words): boolean {
  return ADOPTING.test(text.slice(Math.max(0, name.start - 60), name.start));
}

const AT_A_JOB =
  /^(?: +v?[\d.]+)? +(?:handles|runs|manages|holds|stores|powers|provides|serves|is +used +for) +([^,.;()]+)/;

/** "the sessions" in a sentence that opens with "Redis holds the sessions". */
export function jobOf({ text }: Passage, name: Words): string | undefined {
  return /\w/.test(text.slice(0, name.start)) ? undefined : AT_A_JOB.exec(text.slice(name.end))?.[1];
}

/** Who may be said to have a tool without that being one part of the project. */
const WHOLE_PROJECT = wordSet(`
  always must should only project repo repository codebase code app application site team user web frontend backend api server
  unit test tests data database db dependencies packages tooling stack runtime version language framework main note important
  everything write run rest global shared docker image production prod staging development dev ci minimum required`);

const VERB =
  /\b(?:is|are|has|uses?|prefers|runs?|depends|relies|needs|requires|[a-z]+[^su\W]s(?= +(?:on|with|in|under) +$))\b/i;
const SAID_OF_IT =
  /^(?: +v?[\d.x+]+)?(?:'s\b| +(?:is|has|have|does|did|cannot|reached|removes|drops|adds|changes)\b(?! +(?:required|needed|used|the|our|at|on|pinned|installed|v?\d)))/i;

const OF_ALL = /^\W*(?:all|every) +\w+ +(?:is|are|uses?|runs?)\b/i;
/** "Harbour is a Django app", where no heading makes Harbour a part. */
const SAYS_WHAT_IT_IS = /\bis +an? +(?:[\w-]+ +){0,2}$/;

/** Whether the sentence is about something else than the project: "The admin panel uses Vue", "Node 18 is unsafe". */
export function hasOwnSubject(passage: Passage, name: Words, job?: RegExp): boolean {
  const { text, key } = passage;
  const from = Math.max(key && key.end < name.start ? key.end : 0, text.lastIndexOf(";", name.start) + 1);
  const before = text.slice(from, name.start);
  const verb = before.search(VERB);
  if (SAID_OF_IT.test(text.slice(name.end))) return true;
  if (verb <= 0 || contentWords(before.slice(0, verb)).every((word) => WHOLE_PROJECT.has(word) || job?.test(word)))
    return false;
  return !OF_ALL.test(before) && !(SAYS_WHAT_IT_IS.test(before) && standsForAll(passage));
}

const PURPOSE = /^(?: +v?[\d.+]+)?(?: +[A-Z]\w+)? *[-–—:(]? *(?:is +used +|used +)?(?:for|as|in|when|to) +([^,.;()]+)/;

/** "caching" in "Redis for caching". */
export function purposeOf({ text }: Passage, name: Words): string | undefined {
  return PURPOSE.exec(text.slice(name.end))?.[1];
}
