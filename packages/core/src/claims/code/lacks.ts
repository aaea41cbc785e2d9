import { withoutMarkup } from "../../parse/inline.ts";
import type { Statement } from "../../parse/statement.ts";
import { allMatches } from "../../text/matches.ts";
import { shift, spanOf } from "../../text/span.ts";
import type { PathReference } from "../claim.ts";
import type { Mention } from "./statements.ts";

const SET_UP =
  "(?: (?:suite|framework|runner|file|target|infrastructure|setup|tool|config(?:uration)?|pipeline|workflow)s?)?";

/** What a project has or lacks as a whole, with the words for it. */
const CALLED = {
  tests: `(?:unit )?test(?:s|ing)?${SET_UP}`,
  "a test script": "test (?:script|command)s?",
  "a lint script": "lint(?:ing)? (?:script|command)s?",
  CI: `(?:ci|continuous integration|github actions)${SET_UP}`,
  "a linter": `(?:lint(?:ers?|ing)?|eslint)${SET_UP}`,
  "a formatter": `(?:formatters?|prettier)${SET_UP}|formatting (?:tool|config(?:uration)?)s?`,
  "a Makefile": "makefile",
  "a Dockerfile": "dockerfile",
  "Cursor rules": "cursor rules",
  "Copilot instructions": "copilot (?:rules|instructions)",
  "source code": "(?:source|application) (?:code|files)",
};

export type Facility = keyof typeof CALLED;

export interface Lack extends Mention {
  facility: Facility;
}

const NAMES = Object.entries(CALLED).map(
  ([name, called]) => [name as Facility, new RegExp(`^(?:${called})$`)] as const,
);
const KIND = /^(?:(?:automated|formal|dedicated|specific|actual|explicit|existing|separate|configured|any|an?) )+/;
const THERE = "present|configured|implemented|written|defined|detected|found|added|set up|in place|exists?";
/** Whatever else follows limits the denial: "no tests for the parser". */
const FOR_ALL = `(?: +(?:is|are|has|have|been|yet|currently|${THERE}|here|at all|so far|today|(?:in|for) (?:this|the) (?:project|repo|repository|codebase|package|module))){0,6}(?= *(?:\\.(?!\\w)|[;:(–—!|]|, (?:so|but) |- |$))`;
const LISTED = "([a-z][a-z/ ,-]{1,90}?)";
const DENIALS = [
  `\\b(?:no|do(?:es)?(?: not|n't) (?:currently |yet )?(?:have|include|contain)) +${LISTED}${FOR_ALL}`,
  `(?<=^\\W{0,8})${LISTED}(?:(?: *: *| is | are | has | have | )not (?:yet |currently )?(?:been )?(?:${THERE})| *: +none)${FOR_ALL}`,
].map((denial) => new RegExp(denial, "gi"));
const BETWEEN_ITEMS = /,? (?:or|and|nor) (?:no )?|, (?:no )?|\//;
const CONDITION = /\b(?:if|when|unless|whether|where|until|ensure|verify|means|with|for)\b/i;
const MAY_DENY = /\b(?:no|not|none)\b|n't/i;
const NAMES_ONE = /test|\bci\b|continuous|actions|lint|format|prettier|file|rules|copilot|code/i;

function facilitiesIn(list: string): Facility[] {
  const items = list.toLowerCase().replace(/ +/g, " ").replace("ci/cd", "ci").split(BETWEEN_ITEMS);
  const names = items.map((item) => item.trim().replace(KIND, ""));
  // A longer one is a clause, and makes this no list of things that are missing.
  if (names.some((name) => name.split(" ").length > 3)) return [];
  // In "no linter or formatter warnings", the last word belongs to every item.
  if (/ (?:warning|error|failure|issue|violation)s?$/.test(list)) return [];
  return NAMES.filter(([, called]) => names.some((name) => called.test(name))).map(([facility]) => facility);
}

/** "There is no test runner or linter yet." */
export function lacksOf(statement: Statement): Lack[] {
  if (!MAY_DENY.test(statement.text) || !NAMES_ONE.test(statement.text)) return [];
  const text = withoutMarkup(statement.text);
  return DENIALS.flatMap((denial) => allMatches(text, denial))
    .filter(({ index }) => !CONDITION.test(text.slice(0, index)))
    .flatMap((match) => {
      const span = shift(spanOf(match), statement.start);
      return facilitiesIn(match[1] ?? "").map((facility) => ({ statement, span, facility }));
    });
}

const NOT_YET = "(?:to be|not(?: yet)?) (?:created|implemented|built|written)(?: yet)?";
const MARKED = new RegExp(`^[^;/]{0,80}?[[(#] *(?:planned|${NOT_YET}) *(?:[\\])]|$)`, "i");
const DENIED_AFTER = /^ +(?:(?:file|folder|directory) )?do(?:es)?(?: not|n't) (?:yet exist|exist yet)/i;
const DENIED_BEFORE = /\bthere(?: is|'s) (?:currently )?no +$/i;
const TO_MAKE = /^\W*(?:create|write|implement) +$/i;

/** Whether its statement may say of some path that it is not there. */
export function mayAwaitPath({ text, checked }: Statement): boolean {
  return checked === false || /planned|to be |not |n't |there.{2,14}no /i.test(text);
}

/** "`lib/cart/` (planned)", "There is no `setup.py`", or an open box that is to create it. */
export function isAwaited({ statement, span, glob }: PathReference): boolean {
  const text = withoutMarkup(statement.text);
  const { start, end } = shift(span, -statement.start);
  const [before, after] = [text.slice(0, start), text.slice(end)];
  if (glob || CONDITION.test(before)) return false;
  const isTask = statement.checked === false && TO_MAKE.test(before);
  return isTask || MARKED.test(after) || DENIED_AFTER.test(after) || DENIED_BEFORE.test(before);
}
