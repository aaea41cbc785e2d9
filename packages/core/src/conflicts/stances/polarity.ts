import { part } from "../../claims/phrases.ts";
import { wordSet } from "../../collections.ts";
import type { Words } from "../../parse/inline.ts";
import { allMatches } from "../../text/matches.ts";
import { shorten } from "../../text/wording.ts";
import { inSeparateParts, type Matter, type Position, positionAt, stancesDiffer } from "../position.ts";
import { currentOf, type Passage } from "../scope/passages.ts";
import { DIMENSIONS } from "../scope/settings.ts";
import { areListedTogether } from "../values/subjects.ts";
import { anyOf, contentWords, stem } from "../words.ts";
import { pointsElsewhere } from "./pointers.ts";

const NEGATION = anyOf("never|not|no longer|no|cannot|\\w+n't|avoid|forbidden|prohibited|banned|disallowed", "gi");

/** A word that is the denial of another, or the same as another. */
const MEANINGS: Record<string, string> = {
  optional: "not required",
  skip: "not run",
  mandatory: "required",
  disabled: "not enabled",
  unsupported: "not supported",
};
const WITH_A_MEANING = new RegExp(`\\b(?:${Object.keys(MEANINGS).join("|")})\\b`, "gi");
/** "Optional fields have a default" denies nothing of the others. */
const NAMES_A_KIND = /^(?:optional|disabled|unsupported) [a-z]+s [a-z]/i;
const MAY_DENY =
  /\b(?:never|no|(?:can)?not|avoid|forbidden|prohibited|banned|disallowed|optional|skip|disabled|unsupported)\b|n't/i;

/** Words that say how strongly, and not what. */
const FORCE = wordSet(`
  always must should shall will can need needs make sure remember allowed permitted ok okay fine exist exists use
  using prefer prefers direct important critical note rule`);

const DENYING =
  /❌|🚫|⛔|\b(?:don'?ts?|do not|never|avoid|forbidden|prohibited|not|no|non-goals|pitfalls|mistakes|violations?|missing|gaps|limitations|red flags|(?:flag|reject) (?:any|an?|every) \w+ that|block(?:s|ing)? (?:the )?merge)\b/iu;

/** A negation after one of these denies only a part of the sentence. */
const SUBORDINATE = /,|\b(?:what|when|where|which|that|who|why|and|or)\b/i;
const REASON =
  /;|(?<!\w)\((?!\))|\s[-–—]+\s|—|, +(?:it|they|as|not|no)\b| +(?:for|in) +this +(?:repo|project)|,? +(?:because|since|so that|as it)\b|[.!:]*\s*$/;
const A_RULE = /\b(?:always|never|must|do not|don't)\b/i;

/** Whether it stands in a list of what not to do, or of what is not so. */
export function isDenied({ statement, introductions, text }: Passage): boolean {
  return (
    /❌|🚫|⛔|✗|~~|\b(?:is|are) (?:banned|forbidden|prohibited)\W*:/iu.test(text) ||
    [statement.headings.at(-1) ?? "", ...introductions].some((words) => DENYING.test(words))
  );
}

/** What it says, without a label such as "Important:" before it or a reason after it. */
function mainClauseOf({ text, key }: Passage): Words {
  const isLabel = key !== undefined && contentWords(key.text).every((word) => FORCE.has(word));
  const start = isLabel ? text.indexOf(":", key.end) + 1 : Math.max(text.search(/[\p{L}\p{N}]/u), 0);
  return part(text, start, text.search(REASON));
}

function sayingIn(said: string): string[] {
  return contentWords(said.replace(NEGATION, " ")).filter((word) => !FORCE.has(word));
}

function polarityOf(passage: Passage): Position[] {
  const { text } = passage;
  const clause = mainClauseOf(passage);
  if (NAMES_A_KIND.test(clause.text)) return [];
  const said = clause.text.replace(WITH_A_MEANING, (word) => MEANINGS[word.toLowerCase()] ?? word);
  const [negation, ...more] = allMatches(said, NEGATION);
  if (more.length > 0 || (negation && SUBORDINATE.test(said.slice(0, negation.index)))) return [];
  const words = sayingIn(said);
  // A bare noun phrase, such as "Rate limiting for uploads", may be an entry of any list: a feature, a wish or a gap.
  const isSentence =
    /\b(?:always|must|should|can|is|are|has|have|uses?|prefers?|exists?)\b/i.test(said) ||
    (words.length > 1 && /^\.\s*$/.test(text.slice(clause.end)));
  if (words.length === 0 || (!negation && (!isSentence || isDenied(passage)))) return [];
  if (pointsElsewhere(passage, clause)) return [];
  return [
    positionAt(passage, clause, {
      topic: `saying ${words.map(stem).join(" ")}`,
      stance: negation ? "against" : "for",
      says: `says "${shorten(clause.text.replaceAll(" :", ":"), 70)}"`,
      isFirm: A_RULE.test(said),
    }),
  ];
}

/** Whether its first words are all among these, as they must be if it is to say what one of the denials says. */
function opensAmong({ text }: Passage, stems: ReadonlySet<string>): boolean {
  return contentWords(text.slice(0, 40))
    .slice(0, -1)
    .filter((word) => !FORCE.has(word) && !(word in MEANINGS))
    .slice(0, 2)
    .every((word) => stems.has(stem(word)));
}

/** One sentence, once with a negation and once without. */
export const polarity: Matter = {
  exceptions: DIMENSIONS,
  read(passages) {
    const sentences = currentOf(passages).filter(
      ({ statement: { kind }, text }) => (kind === "sentence" || kind === "item") && !text.trimEnd().endsWith(":"),
    );
    const denying = new Map(
      sentences.flatMap((passage) => (MAY_DENY.test(passage.text) ? [[passage, polarityOf(passage)]] : [])),
    );
    const denials = [...denying.values()].flat().filter(({ stance }) => stance === "against");
    const openings = new Set(denials.flatMap(({ topic }) => topic.split(" ", 3).slice(1)));
    return sentences.flatMap(
      (passage) => denying.get(passage) ?? (opensAmong(passage, openings) ? polarityOf(passage) : []),
    );
  },
  // One list that has a thing with and without "no" goes through the cases, unless it gives rules.
  clash: (a, b) =>
    stancesDiffer(a, b) &&
    (inSeparateParts(a, b) ? a.isFirm && b.isFirm : !areListedTogether(a, b) || a.isFirm || b.isFirm),
};
