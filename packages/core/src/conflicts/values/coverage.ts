import { wordsOf } from "../../parse/inline.ts";
import { type Matter, type Position, positionAt } from "../position.ts";
import { currentOf, type Passage } from "../scope/passages.ts";
import { anyOf, bagOf } from "../words.ts";
import { areNeighbours, isGeneralFile, particularsIn } from "./subjects.ts";
import { isOwned } from "./usage.ts";

interface Bar extends Position {
  /** An aim may lie above the minimum, and never below it. */
  isAim: boolean;
}

const MINIMUM = "min(?:imum)?|at least|must|requir\\w+|mandatory|threshold|gate|maintain|keep|ensure|above|enforced?";
const AIM = anyOf("targets?|aim|goals?|ideal(?:ly)?|strive|achieve|criteria");

/** Words that make a share of coverage something to reach. */
export const COVERAGE_GOAL = new RegExp(`${anyOf(MINIMUM).source}|${AIM.source}`, "i");

const SHARE = "(?<sign>(?:>=?|≥) *)?(?<![\\w.–-])(?<share>[1-9]\\d%|100%)(?<plus>\\+)?";
const WORDINGS = [
  `${SHARE}(?: +(?:test|code|minimum|line|overall))* +coverage\\b`,
  `\\bcoverage(?:[ :(|]+(?:must|should|be|stay|is|at|least|above|of|min|minimum|threshold|target|goal|gate|requirement|aim|for|maintain))*[ :(|]+${SHARE}(?: +(?:test|code|line))*(?: +coverage)?`,
].map((wording) => new RegExp(wording, "di"));

const PART = /^(?: +(?:required|minimum|target))? +(?:for|on|in|of|across) +([^,.;()]+)/i;
const NEW_CODE = /\b(?:new|changed|modified)\b/i;
const WORDS_OF_A_BAR = new RegExp(`${COVERAGE_GOAL.source}|\\b(?:high|good|adequate|achiev\\w+)\\b`, "gi");

/** A rule holds under any heading that names no part, in whatever chapter that heading stands. */
function setsTheBar({ statement: { file, headings }, introductions }: Passage): boolean {
  const nearest = [...headings.slice(1).slice(-1), ...introductions];
  return (file.role === "instruction" || isGeneralFile(file)) && nearest.flatMap(particularsIn).length === 0;
}

/** "The build fails when coverage drops below 80%" sets a minimum. */
const FAILS_BELOW =
  /\b(?:fails?|blocks?|rejects?|blocked|rejected)(?: +\w+){0,3}? +(?:(?:test|line|total|overall) +)?coverage +(?:(?:drops|falls|is|goes|dips) +)?(?:below|under) +(?<share>[1-9]\d%)(?! +(?:for|on|in)\b)/di;

function gateIn(passage: Passage): Bar[] {
  const match = FAILS_BELOW.exec(passage.text);
  const share = match && wordsOf(match, "share");
  if (!share || !setsTheBar(passage)) return [];
  const says = `gives ${share.text} as the required test coverage`;
  const held = { topic: "coverage", object: share.text, says, retort: `gives ${share.text}` };
  return [{ ...positionAt(passage, share, held), isAim: false }];
}

function barsIn(passage: Passage): Bar[] {
  const { text } = passage;
  const match = /coverage/i.test(text) && WORDINGS.map((wording) => wording.exec(text)).find(Boolean);
  const share = match && wordsOf(match, "share");
  if (!match || !share || !isOwned(passage, share) || !setsTheBar(passage)) return [];
  const [before, after] = [text.slice(0, match.index), text.slice(match.index + match[0].length)];
  const said = text.slice(0, match.index + match[0].length) + after.replace(/[(,;].*/, "");
  if (!(match.groups?.sign || COVERAGE_GOAL.test(said)) || /\bcurrent/i.test(before)) return [];
  const part = PART.exec(after)?.[1] ?? "";
  const narrowed = particularsIn(
    `${before.replace(/\S*coverage\S*|[\d.]+%/gi, "")} ${NEW_CODE.test(part) ? "new" : part}`.replace(
      WORDS_OF_A_BAR,
      "",
    ),
  );
  const held = { topic: `coverage ${bagOf(narrowed)}`.trim(), object: share.text, retort: `gives ${share.text}` };
  const isAim = AIM.test(said) && !/\bmin(?:imum)?\b/i.test(said);
  const says = `gives ${share.text} as the required test coverage`;
  return [{ ...positionAt(passage, share, { ...held, says, isFirm: !isAim }), isAim }];
}

/** Two bars for the test coverage of one part, or of all. */
export const coverage: Matter<Bar> = {
  exceptions: ["part"],
  read: (passages) => currentOf(passages).flatMap((passage) => [...barsIn(passage), ...gateIn(passage)]),
  clash(a, b) {
    const rise = Number.parseInt(b.object, 10) - Number.parseInt(a.object, 10);
    const isAimAbove = a.isAim !== b.isAim && rise > 0 === b.isAim;
    return rise !== 0 && !isAimAbove && !areNeighbours(a, b);
  },
};
