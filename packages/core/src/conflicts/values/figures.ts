import { wordsOf } from "../../parse/inline.ts";
import { type Matter, type Position, positionAt } from "../position.ts";
import type { Passage } from "../scope/passages.ts";
import { AMOUNT, amountOf, amountsClash } from "./amounts.ts";
import { COVERAGE_GOAL } from "./coverage.ts";
import { areNeighbours, isGeneralFile, isOfToday, isTimeless, particularsIn, standsForAll } from "./subjects.ts";

/** A measurement of the whole project, which notes repeat and then forget to update. */
interface Figure {
  name: string;
  /** Spares most statements the wordings. */
  cue: RegExp;
  wordings: string[];
  /** Words before the number that make it something else than a measurement. */
  unless?: RegExp;
}

const SHARE = "(?<![\\w.<>≤≥~–-])(?<amount>~?\\d{1,3}(?:\\.\\d+)?)%(?!\\+| *(?:→|->|-\\d))";
const OF_A_PART = "(?! +(?:for|of|from|that|which|under|on|per|to|added|fail\\w*|skipped|in(?! +total))\\b)";

const FIGURES: Figure[] = [
  {
    name: "the number of tests",
    cue: /test/i,
    wordings: [
      `${AMOUNT}(?<=[\\d+])(?: +(?:unit|automated|passing|total|green))* +tests\\b${OF_A_PART}`,
      `\\btests?(?: +(?:suite|count))?[ :|]+${AMOUNT}(?= +(?:pass\\w*|total|green)\\b)`,
      `\\b(?:total +tests|test +count)[ :|]+${AMOUNT}(?![\\w%./])`,
    ],
  },
  {
    name: "the test coverage",
    cue: /coverage/i,
    wordings: [
      `${SHARE}(?: +(?:test|code|overall|total))* +coverage\\b${OF_A_PART}(?! +(?:required?|requirement|threshold|target|minimum|goal|gate|is|not)\\b)`,
      `\\bcoverage(?: +(?:is|at|now|currently))*[ :|]+${SHARE}${OF_A_PART}(?! *\\(?(?:required|threshold|target|minimum|goal|gate)\\b)`,
      `\\bcoverage\\b[^()]{0,40}\\(current(?:ly)?[ :]+${SHARE}`,
    ],
    unless: COVERAGE_GOAL,
  },
  {
    name: "the overall progress",
    cue: /%/,
    wordings: [
      `^\\W*(?:(?:overall +)?(?:project|mvp|total|overall) +(?:progress|completion|status)|overall +mvp|completion)[ :|]+[^\\w~]{0,4}${SHARE}`,
      `^\\W*(?:overall|status|progress)[ :|]+[^\\w~]{0,4}${SHARE} +complete`,
      `\\b(?:project|mvp) +is +${SHARE} +(?:complete|done)`,
    ],
  },
];

const READERS = FIGURES.map((figure) => ({
  ...figure,
  patterns: figure.wordings.map((wording) => new RegExp(wording, "di")),
}));

/** These speak of the whole project wherever they stand. */
const OF_THE_PROJECT = /\b(?:project|repo|repository|codebase) +(?:now +)?has +$/i;
/** What a comment says of a bare test command, it says of the whole suite. */
const WHOLE_SUITE = /^\W*(?:\w+ +){0,2}(?:py)?test +#/;
const OTHER_FIGURES = /\b[\d.,/]+[%+]*(?!\w)|\b[A-Z]\d\b/g;

function isOfWhole(passage: Passage, start: number): boolean {
  const before = passage.text.slice(0, start);
  if (OF_THE_PROJECT.test(before)) return true;
  const isPlain = WHOLE_SUITE.test(before) || particularsIn(before.replace(OTHER_FIGURES, "")).length === 0;
  return isPlain && standsForAll(passage);
}

/** "Overall progress" names its own subject, under any heading but that of a day or a piece of work. */
function isSumOfAll(passage: Passage): boolean {
  const isOverall = /^\W*overall +(?:project +)?(?:progress|completion)\b/i.test(passage.text);
  return isOverall && isGeneralFile(passage.statement.file) && isTimeless(passage);
}

function figuresIn(passage: Passage): Position[] {
  const { text, statement } = passage;
  if (!/\d/.test(text)) return [];
  return READERS.flatMap(({ name, cue, patterns, unless }) => {
    const match = cue.test(text) && patterns.map((pattern) => pattern.exec(text)).find(Boolean);
    const amount = match && wordsOf(match, "amount");
    if (!match || !amount) return [];
    if (!isSumOfAll(passage) && !(isOfToday(passage) && isOfWhole(passage, match.index))) return [];
    const said = [statement.headings.at(-1), passage.introductions[0], text.slice(0, amount.start)].join(" ");
    if (unless?.test(said) && !/\bcurrent/i.test(text.slice(0, amount.start))) return [];
    const shown = amount.text + (text[amount.end] === "%" ? "%" : "");
    const held = { topic: `figure ${name}`, object: amountOf(amount.text), retort: `gives ${shown}` };
    return positionAt(passage, amount, { ...held, says: `gives ${shown} as ${name}` });
  });
}

/** Two figures for one measurement of the whole project. */
export const figures: Matter = {
  exceptions: ["environment", "platform", "layer"],
  read: (passages) => passages.flatMap(figuresIn),
  clash: (a, b) => amountsClash(a.object, b.object) && !areNeighbours(a, b),
};
