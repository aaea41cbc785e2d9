import { codeSpans } from "../../parse/inline.ts";
import type { Span } from "../../text/span.ts";
import type { Passage } from "../scope/passages.ts";
import { anyOf } from "../words.ts";

/** "This project" is the same thing in every sentence. */
const WHOLE =
  "project|(?:mono)?repo|repository|code ?base|workspace|app|application|service|package|library|crate|api|site|stack|team|machine";
const END = "(?=\\W*$| +(?:again|here|instead|first|in|on|for|to|with|without|when|unless|before|after)\\b)";

/** Words that stand for something outside their sentence, wherever in it they are. */
const POINTER = anyOf(
  [
    `(?:this|these|those|such)(?! +(?:${WHOLE})\\b)`,
    "(?:^|the +)(?:following|above|below|latter|former)|follows",
    `^that|that(?:${END}| +(?:one|way|pattern|approach|style|file|command))`,
    `(?:above|below|so|both|either|one|others|the +(?:same|other|rest))${END}`,
  ].join("|"),
);

/** The "it" of "it is fine to" stands for nothing. */
const PRONOUN = anyOf("them|they|it(?!(?:'s| +is) +(?:\\w+ +){1,2}to\\b)");
/** After one of these, a pronoun may stand for an earlier word: "Read a file before editing it". */
const JOINT = anyOf("and|or|before|after|when|if|unless|until|once|while|without|that|which|where");

/** Verbs that name no action without an object, unlike "commit" or "guess". */
const BARE_VERB =
  /(?:^|\b(?:never|always|not|must|should|to|avoid)|n't)\W*\b(?:do|use|flag|report|mention|mark|treat|edit|change|modify|touch|remove|keep|skip|fix|apply|call|run|set|add)(?:\w?ing)?(?:\W*$| +as\b)/i;

/** Whether the words leave their object to the text around them, as "Never do this" does. Two such are never compared. */
export function pointsElsewhere({ text, statement }: Passage, words: Span): boolean {
  // `this` between backticks is a keyword.
  const said = codeSpans(statement.text)
    .reduce((rest, { start, end }) => rest.slice(0, start) + "x".repeat(end - start) + rest.slice(end), text)
    .slice(words.start, words.end);
  const pronoun = said.search(PRONOUN);
  return POINTER.test(said) || BARE_VERB.test(said) || (pronoun >= 0 && !JOINT.test(said.slice(0, pronoun)));
}
