import type { Words } from "../../parse/inline.ts";
import { isAccount } from "../../parse/statement.ts";
import { allMatches } from "../../text/matches.ts";
import { spanOf } from "../../text/span.ts";
import { inSeparateParts, type Matter, type Position, positionAt, stancesDiffer } from "../position.ts";
import type { Passage } from "../scope/passages.ts";
import { type Toolbox, toolboxOf } from "../values/tools.ts";

const VARIABLE = /\b[A-Z][A-Z\d]*(?:_[A-Z\d]+)+\b/g;

const CUE = /optional|requir|mandatory|needed/i;
const JOINT = "(?: +v?[\\d.+]+)?(?: +[A-Z]\\w+)?[ :(|–—-]+(?:is +|are +)?";
/** "Required for uploads" is a need of one feature, and leaves it optional for the rest. */
const FOR_ALL = "(?! +(?:for|to|when|by|in|on|with|only)\\b(?! +(?:this|the) +(?:project|repo)))";

/** The wordings before and after a name. The first that fits counts. */
const WORDINGS: [stance: Position["stance"], before: RegExp, after: RegExp][] = [
  [
    "against",
    /\b(?:optional(?:ly)?|(?:not|n't) +(?:require|need))[ :]+$/i,
    new RegExp(`^${JOINT}(?:optional\\b|not +(?:required|needed)${FOR_ALL})`, "i"),
  ],
  [
    "for",
    /\b(?:requires?|required)[ :]+(?:(?:env|environment|variables?|vars?)[ :]+)*(?:\S+ *(?:,|and) +){0,3}$/i,
    new RegExp(`^${JOINT}(?:required|mandatory)\\b${FOR_ALL}`, "i"),
  ],
];

/** An entry that opens with a name may give its standing last: "`MAIL_KEY` - for receipts (required)". */
const CLOSING = /(?:\( *|[-–—|#] +)(?:(required)|optional)[ )|.]*$/i;
/** A list whose introduction gives the standing of each entry. */
const LISTED =
  /^\W*(?:(required)|optional)(?: +(?:env|environment|variables?|vars?|services|dependencies|tools))*\W*$/i;

function stanceOfEntry({ text, introductions, statement }: Passage): Position["stance"] | undefined {
  const mark = CUE.test(text) ? CLOSING.exec(text) : LISTED.exec(introductions[0] ?? statement.headings.at(-1) ?? "");
  return mark ? (mark[1] ? "for" : "against") : undefined;
}

function necessitiesIn(passage: Passage, { mentionsIn, keyOf }: Toolbox): Position[] {
  const { text } = passage;
  const ofEntry = stanceOfEntry(passage);
  if (!ofEntry && !CUE.test(text)) return [];
  const variables = allMatches(text, VARIABLE).map((match): Words => ({ ...spanOf(match), text: match[0] }));
  return [...variables, ...mentionsIn(text)].flatMap((name) => {
    const [head, tail] = [text.slice(0, name.start), text.slice(name.end)];
    const [worded, before] = WORDINGS.find(([, before, after]) => before.test(head) || after.test(tail)) ?? [];
    const stance = worded ?? (/^\W*(?:export +)?$/.test(head) ? ofEntry : undefined);
    // "An optional Redis cache" is about the cache.
    const isAttribute = before?.test(head) && /^ +(?!and\b|env|to\b)[a-z]/i.test(tail);
    if (!stance || isAttribute || (stance === "for" && /\b(?:not|no|never)\b/i.test(head))) return [];
    const says = `says that ${name.text} is ${stance === "for" ? "required" : "optional"}`;
    return positionAt(passage, name, { topic: `need ${keyOf(name.text)}`, stance, says });
  });
}

/** A tool or variable that is required in one place and optional in another. */
export const necessity: Matter = {
  exceptions: ["environment", "platform", "part"],
  read: (passages, { config }) =>
    passages.flatMap((passage) => {
      if (passage.standing === "current") return necessitiesIn(passage, toolboxOf(config));
      // What is optional even under a condition is not required always.
      const isConditional = /^\W*if\b/i.test(passage.introductions[0] ?? "") && !isAccount(passage.statement);
      return isConditional
        ? necessitiesIn(passage, toolboxOf(config)).filter(({ stance }) => stance === "against")
        : [];
    }),
  clash: (a, b) => stancesDiffer(a, b) && !inSeparateParts(a, b),
};
