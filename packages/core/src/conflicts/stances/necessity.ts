import { uniqueBy } from "../../collections.ts";
import type { Words } from "../../parse/inline.ts";
import { isAccount } from "../../parse/statement.ts";
import { allMatches } from "../../text/matches.ts";
import { spanOf } from "../../text/span.ts";
import { inSeparateParts, type Matter, type Position, positionAt, stancesDiffer } from "../position.ts";
import type { Passage } from "../scope/passages.ts";
import { settingsOf } from "../scope/settings.ts";
import { type Toolbox, toolboxOf } from "../values/tools.ts";
import { entryOf } from "./verdicts.ts";

const VARIABLE = /\b[A-Z][A-Z\d]*(?:_[A-Z\d]+)+\b|(?<=`)[A-Z]{4,}(?=`)/g;

const CUE = /optional|requir|mandatory|need|must|has to|without|unset|omitted|necessary|prerequisite/i;
const JOINT = "(?: +v?[\\d.+]+)?(?: +(?!and\\b|or\\b|with\\b)[A-Z]\\w+)?[ :(|–—-]+(?:is +|are +)?";
/** "Required for uploads" is a need of one feature, and leaves it optional for the rest. */
const FOR_ALL =
  "(?! +(?:for|to|when|by|in|on|with|only|before)\\b(?! +(?:(?:this|the) +(?:project|repo)|(?:local +)?development|startup|(?:run|start|build|work +on) +(?:this|the) +(?:app|project|server|service))))";
const UNLIMITED = new RegExp(`^(?: +installed| +set| +running)?(?! +(?:installed|set|running))${FOR_ALL}`, "i");

/** The wordings before and after a name. The first that fits counts. */
const WORDINGS: [stance: Position["stance"], before: RegExp, after: RegExp][] = [
  [
    "against",
    /\b(?:optional(?:ly)?|(?:not|\w+n't) +(?:require|need)(?: +to +(?:set|install))?|no +need +(?:for|to +(?:set|install))|(?<!(?:not|n't|never) +)(?:works|runs|starts)(?: +fine)? +without)[ :]+$/i,
    new RegExp(
      `^${JOINT}(?:(?:\\w+ly +)?optional\\b|(?:not +(?:required|needed|necessary)|can +be +(?:omitted|left +(?:unset|empty|blank)))${FOR_ALL})`,
      "i",
    ),
  ],
  [
    "for",
    /\b(?:requires?|required|(?:app|project|server|service) +needs|you +(?:need|must +(?:have|set|install))|(?:(?:won't|cannot|can't|refuses +to|fails +to) +(?:start|run|boot)|fails|crashes) +without)[ :]+(?:(?:env|environment|variables?|vars?)[ :]+)*(?:\S+ *(?:,|and) +){0,3}$/i,
    new RegExp(
      `^${JOINT}(?:required|mandatory|a +(?:hard +)?(?:requirement|prerequisite)|(?:must|has +to|needs +to) +(?:always +)?be +(?:set|installed|running|defined|provided))\\b${FOR_ALL}`,
      "i",
    ),
  ],
];

/** An entry that opens with a name may give its standing last: "`MAIL_KEY` - for receipts (required)". */
const CLOSING = /(?:\( *|[-–—|#] +)(?:(required)|optional)[ )|.]*$/i;
const STANCES: Record<string, Position["stance"]> = { required: "for", optional: "against" };
const TOOLS = /\b(?:tools|tooling|software|dependencies|prerequisites|requirements|services)\b/i;
const PREREQUISITES = /^\W*prerequisites\W*$/i;
/** A name with its version, and no word on what it is for. */
const BARE = /^\W*[\w.-]+[ \d.+v>=]*$/;
const TWO_WAYS = /\| *optional *\|.*required|\| *required *\|.*optional/i;
const ONE_WORD = /^[a-z][\w.+-]+$/i;

function stanceOfEntry(passage: Passage): Position["stance"] | undefined {
  const mark = CLOSING.exec(passage.text);
  if (mark) return mark[1] ? "for" : "against";
  const { text, statement, introductions } = passage;
  const isPrerequisite =
    statement.kind === "item" && PREREQUISITES.test(introductions[0] ?? statement.headings.at(-1) ?? "");
  return isPrerequisite && BARE.test(text) ? "for" : STANCES[entryOf(passage)?.verdict ?? ""];
}

/** Any one word is a name in a list of tools, though elsewhere it may be a field of anything. */
function listedToolIn(passage: Passage): Words[] {
  const { introductions, statement } = passage;
  const subject = entryOf(passage)?.subject;
  const isOfTools = TOOLS.test(introductions[0] ?? statement.headings.at(-1) ?? "");
  return subject && isOfTools && ONE_WORD.test(subject.text) ? [subject] : [];
}

function necessitiesIn(passage: Passage, { mentionsIn, keyOf }: Toolbox): Position[] {
  const { text } = passage;
  if (TWO_WAYS.test(text)) return [];
  const ofEntry = stanceOfEntry(passage);
  if (!ofEntry && !CUE.test(text)) return [];
  const variables = allMatches(passage.statement.text, VARIABLE).map(
    (match): Words => ({ ...spanOf(match), text: match[0] }),
  );
  const names = uniqueBy([...variables, ...mentionsIn(text), ...listedToolIn(passage)], ({ start }) => String(start));
  return names.flatMap((name) => {
    const [head, tail] = [text.slice(0, name.start), text.slice(name.end)];
    const [worded, before] = WORDINGS.find(([, before, after]) => before.test(head) || after.test(tail)) ?? [];
    const stance = worded ?? (/^\W*(?:export +)?$/.test(head) ? ofEntry : undefined);
    // "An optional Redis cache" is about the cache.
    const isAttribute = before?.test(head) && /^ +(?!and\b|env|to\b|installed|running|set\b)[a-z]/i.test(tail);
    if (!stance || isAttribute || (stance === "for" && /\b(?:not|no|never)\b/i.test(head))) return [];
    if (before?.test(head) && !/requir|optional|need +$/i.test(head) && !UNLIMITED.test(tail)) return [];
    const says = `says that ${name.text} is ${stance === "for" ? "required" : "optional"}`;
    return positionAt(passage, name, { topic: `need ${keyOf(name.text)}`, stance, says });
  });
}

/** What one environment needs is an exception, unless that is the one in which all work is done. */
function isOfOneEnvironment(a: Position, b: Position): boolean {
  const [here, there] = [settingsOf(a).own.environment, settingsOf(b).all.environment];
  return here !== undefined && there === undefined && !(a.stance === "for" && here.includes("development"));
}

/** A tool or variable that is required in one place and optional in another. */
export const necessity: Matter = {
  exceptions: ["platform", "part"],
  read: (passages, { config }) =>
    passages.flatMap((passage) => {
      if (passage.standing === "current") return necessitiesIn(passage, toolboxOf(config));
      // What is optional even under a condition is not required always.
      const isConditional = /^\W*if\b/i.test(passage.introductions[0] ?? "") && !isAccount(passage.statement);
      return isConditional
        ? necessitiesIn(passage, toolboxOf(config)).filter(({ stance }) => stance === "against")
        : [];
    }),
  clash: (a, b) =>
    stancesDiffer(a, b) && !inSeparateParts(a, b) && !isOfOneEnvironment(a, b) && !isOfOneEnvironment(b, a),
};
