import { wordSet } from "../../collections.ts";
import { wordsOf } from "../../parse/inline.ts";
import { allMatches } from "../../text/matches.ts";
import { oneLine } from "../../text/wording.ts";
import { inOneFile, type Matter, type Position, positionAt, undivided } from "../position.ts";
import type { Passage } from "../scope/passages.ts";
import { anyOf, bagOf, clauseAround, contentWords } from "../words.ts";
import { AMOUNT, amountOf, amountsClash } from "./amounts.ts";
import { isOfToday, isOfWork, isTimeless, standsForAll } from "./subjects.ts";

/** Things of which a project has a fixed number. */
const THINGS = `tools endpoints routes modules tables collections entities models migrations roles services microservices commands
  agents subagents sub-agents skills packages crates apps languages locales providers themes plugins layers tiers screens pages
  repositories routers components hooks stores controllers workflows templates types modes categories phases stages`;

const NOUN = `(?<kind>(?:[a-z][\\w-]+ +){0,2}?)(?<things>${[...wordSet(THINGS)].join("|")})`;
const CUE = new RegExp(`\\b(?:${[...wordSet(THINGS)].join("|")})\\b`, "i");

/** "12 MCP tools", "MCP tools: 12" and "MCP tools (12 total)". */
const WORDINGS = [
  `${AMOUNT} +${NOUN}(?![\\w/-])(?! +(?:for|of|from|that|per|under|in(?! +total))\\b)`,
  `(?<=\\b(?:exposes|provides|offers|ships) )${AMOUNT} +${NOUN}(?= +(?:for|that)\\b)`,
  `^\\W*${NOUN}[ :|(]+${AMOUNT}(?= *(?:total *)?(?:[)|]|$)| +total\\b)`,
].map((wording) => new RegExp(wording, "dgi"));

/** Words before the noun that leave the count one of all. */
const OF_ALL = wordSet(`
  total mcp api rest http database db sql specialized specialised specialist focused distinct unique supported available
  registered built-in member workspace unified comprehensive`);

/** These count nothing without a word that says of what. */
const VAGUE = wordSet("types modes categories stages phases");

const A_SHARE = anyOf(
  "(?<!total )of|more|new|other|remaining|additional|extra|top|first|last|next|about|over|up to|max|maximum|least|each|per|step|phase|added|different|separate|only|limit|exceed|these|those|\\w+ing",
);

/** The number belongs to the name before it: "Microsoft 365 tools". */
const NAMED = /(?<![\w.])(?!(?:All|The|Total|With|Has|Exposes|Provides|Supports|Contains) )[A-Z][\w.]* $/;

/** More than this is a year, a port or the name of a standard. */
const MAX_COUNT = 999;

function countsIn(passage: Passage): Position[] {
  const { text, statement } = passage;
  if (!CUE.test(text) || !isOfToday(passage) || isOfWork(statement.file)) return [];
  return WORDINGS.flatMap((wording) => allMatches(text, wording)).flatMap((match) => {
    const amount = wordsOf(match, "amount");
    const { kind = "", things = "" } = match.groups ?? {};
    const [before, end] = [text.slice(0, match.index), match.index + match[0].length];
    if (!amount || NAMED.test(before) || A_SHARE.test(text.slice(clauseAround(text, amount).start, end))) return [];
    if (Number.parseInt(amountOf(amount.text), 10) > MAX_COUNT) return [];
    const words = contentWords(`${kind} ${things}`);
    const counted = words.filter((word) => !OF_ALL.has(word));
    if (words.length < oneLine(`${kind} ${things}`).split(" ").length) return [];
    // A bare noun is counted in full only where the place does not narrow it.
    const isBare = counted.length === 1;
    const isInFull = isBare ? standsForAll(passage, [...words, ...OF_ALL]) : isTimeless(passage);
    if (!isInFull || (isBare && VAGUE.has(things.toLowerCase()))) return [];
    const held = { topic: `count ${bagOf(counted)}`, object: amountOf(amount.text), retort: `counts ${amount.text}` };
    return positionAt(passage, amount, { ...held, says: `counts ${amount.text} ${oneLine(`${kind} ${things}`)}` });
  });
}

/** Two counts of one kind of thing. */
export const counts: Matter = {
  exceptions: ["environment", "platform", "part"],
  read: (passages) => undivided(passages.flatMap(countsIn)),
  clash: (a, b) => amountsClash(a.object, b.object) && !inOneFile(a, b),
};
