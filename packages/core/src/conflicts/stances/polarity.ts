import { part } from "../../claims/phrases.ts";
import { unique, wordSet } from "../../collections.ts";
import type { Words } from "../../parse/inline.ts";
import { shorten } from "../../text/wording.ts";
import { inSeparateParts, type Matter, type Position, positionAt, stancesDiffer } from "../position.ts";
import { currentOf, type Passage } from "../scope/passages.ts";
import { DIMENSIONS } from "../scope/settings.ts";
import { anyOf, contentWords, stem } from "../words.ts";

export const NEGATION = anyOf(
  "never|not|no longer|no|cannot|\\w+n't|avoid|forbidden|prohibited|banned|disallowed",
  "gi",
);

/** A word that is the denial of another, or the same as another. */
const MEANINGS: Record<string, string> = {
  optional: "not required",
  skip: "not run",
  mandatory: "required",
  disabled: "not enabled",
  unsupported: "not supported",
};
const WITH_A_MEANING = new RegExp(`\\b(?:${Object.keys(MEANINGS).join("|")})\\b`, "gi");

/** Words that say how strongly, and not what. */
const FORCE = wordSet(`
  always must should shall will can need needs make sure remember allowed permitted ok okay fine exist exists use
  using prefer prefers direct important critical note rule`);

const DENYING =
  /❌|🚫|⛔|\b(?:don'?ts?|do not|never|avoid|forbidden|prohibited|not|no|non-goals|pitfalls|mistakes|violations?|missing|gaps|limitations)\b/iu;
/** A heading or an introduction that each item of its list completes. */
const FORBIDDING = /^\W*(?:you +(?:must|should) +)?(?:never|don'?ts?|do not|not)(?: +do)?\W*$/i;

/** A negation after one of these denies only a part of the sentence. */
const SUBORDINATE = /,|\b(?:what|when|where|which|that|who|why|and|or)\b/i;
const REASON =
  /[;(]|\s[-–—]+\s|—|, +(?:it|they|as|not|no)\b| +(?:for|in) +this +(?:repo|project)|,? +(?:because|since|so that|as it)\b|[.!:]*\s*$/;
/** How a note passes on what its owner asked for. */
const REPORTED = /^ *(?:the +)?user +(?:prefers|wants|said|says|asked|likes|told)(?: +(?:me|us|you))? +(?:to +)?/i;
const PASSIVE = /^(.{1,60}?) +(?:must|should)(?:n't)?(?: +(?:not|never|always))? +be +(\w+ed)\b/i;
/** The occasion on which an order is carried out. A ban without one covers that occasion too. */
const OCCASION = /,? (?:after|before|when(?:ever)?|once|for (?:every|each|all))\b.*/i;
/** "Use A, never B" and "Prefer A over B" are each a rule for A and a ban on B. */
const CONTRAST =
  /^((?:always +)?(?:use|prefer) +(?:(?! (?:for|in|on|when|to) )[^,;:(]){1,40}?)(?:[,;] +(?:and +)?(?:never|not)|,? +(?:instead +of|rather +than|over)) +(?:use +)?([^,;:(]{1,40}?)[.!]?\s*$/i;
const BRANCH = /\b(main|master|trunk|develop) +branch\b/gi;
const A_RULE = /\b(?:always|never|must|do not|don't)\b/i;

/** Whether it stands in a list of what not to do, or of what is not so. */
export function isDenied({ statement, introductions, text }: Passage): boolean {
  return (
    /❌|🚫|⛔|✗|~~/u.test(text) ||
    [statement.headings.at(-1) ?? "", ...introductions].some((words) => DENYING.test(words))
  );
}

/** What it says, without a label such as "Important:" before it or a reason after it. */
function mainClauseOf({ text, key }: Passage): Words {
  const isLabel = key !== undefined && contentWords(key.text).every((word) => FORCE.has(word));
  const start = isLabel ? text.indexOf(":", key.end) + 1 : Math.max(text.search(/[\p{L}\p{N}]/u), 0);
  const reported = REPORTED.exec(text.slice(start))?.[0] ?? "";
  return part(text, start + reported.length, text.search(REASON));
}

function sayingIn(said: string): string[] {
  const plain = said.replace(PASSIVE, "$2 $1").replace(NEGATION, " ").replace(BRANCH, "$1");
  return contentWords(plain).filter((word) => !FORCE.has(word));
}

function topicOf(said: string): string {
  return `saying ${sayingIn(said).map(stem).join(" ")}`;
}

function contrastIn(passage: Passage, start: number): Position[] {
  const [whole, chosen = "", rejected = ""] = CONTRAST.exec(passage.text.slice(start)) ?? [];
  if (!whole || isDenied(passage) || sayingIn(rejected).length === 0) return [];
  const words = part(passage.text, start, start + whole.search(/[.!]?\s*$/));
  const says = `says "${shorten(words.text, 70)}"`;
  return [
    positionAt(passage, words, { topic: topicOf(chosen), says }),
    positionAt(passage, words, { topic: topicOf(rejected), stance: "against", says }),
  ];
}

function polarityOf(passage: Passage): Position[] {
  const { text, statement, introductions } = passage;
  if ((statement.kind !== "sentence" && statement.kind !== "item") || /:\s*$/.test(text)) return [];
  const clause = mainClauseOf(passage);
  const contrast = contrastIn(passage, clause.start);
  if (contrast.length > 0) return contrast;
  const said = clause.text.replace(WITH_A_MEANING, (word) => MEANINGS[word.toLowerCase()] ?? word);
  const [negation, ...more] = said.matchAll(NEGATION);
  if (more.length > 0 || (negation && SUBORDINATE.test(said.slice(0, negation.index)))) return [];
  const isForbidden =
    !negation && statement.kind === "item" && FORBIDDING.test(introductions[0] ?? statement.headings.at(-1) ?? "");
  const isAgainst = negation !== undefined || isForbidden;
  const words = sayingIn(said);
  // A bare noun phrase, such as "Rate limiting", may be an entry of any list.
  const isSentence =
    words.length > 2 ||
    /\b(?:always|must|is|are|has|use|prefers?|exists?)\b/i.test(said) ||
    (words.length > 1 && /\.\s*$/.test(text));
  if (words.length === 0 || (!isAgainst && (!isSentence || isDenied(passage)))) return [];
  const action = isAgainst ? said : said.replace(OCCASION, "");
  // One word, such as "commit", is an action only in a rule.
  const isAction = sayingIn(action).length > (A_RULE.test(action) ? 0 : 1);
  return unique([said, isAction ? action : said].map(topicOf)).map((topic) =>
    positionAt(passage, clause, {
      topic,
      stance: isAgainst ? "against" : "for",
      says: `${isForbidden ? "forbids" : "says"} "${shorten(clause.text.replaceAll(" :", ":"), 70)}"`,
      isFirm: isForbidden || A_RULE.test(said),
    }),
  );
}

/** One sentence, once with a negation and once without. */
export const polarity: Matter = {
  exceptions: DIMENSIONS,
  read: (passages) => currentOf(passages).flatMap(polarityOf),
  clash: (a, b) => stancesDiffer(a, b) && (!inSeparateParts(a, b) || (a.isFirm && b.isFirm)),
};
