import { wordSet } from "../../collections.ts";
import { codeSpans, type Words } from "../../parse/inline.ts";
import { allMatches } from "../../text/matches.ts";
import type { Passage } from "../scope/passages.ts";
import { stem } from "../words.ts";

/** What a rule is about: "mock the database" is the core of "mock the database in unit tests", and the rest limits it. */
export interface Action {
  /** Stems, without a verb that says little. */
  core: string[];
  limits: string[];
  /** The verb that was left out. To write a thing is to use it, but it can be used without being written. */
  verb: "use" | "make" | undefined;
}

const USING = wordSet("use uses using used prefer prefers favor favour");
const MAKING = wordSet("add adding added write writing written create creating created include including included put");

export function lightVerb(word: string): Action["verb"] {
  return USING.has(word) ? "use" : MAKING.has(word) ? "make" : undefined;
}

/** Words that leave a rule as it is. */
const IDLE = wordSet(`
  a an the our your my its their this these those any all each every ever always also just please new is are be me
  everywhere anywhere throughout again anymore straight changes change code codebase project repo repository`);

/** Each of these opens a limit. "To main" and "on main" are one limit, and "from main" is another. */
const NEUTRAL = wordSet("to in into on onto for of at by with as within inside across during via using when whenever");
const POINTED = wordSet("from without before after outside while and or , that which where who like");

export const UNASKED = "unasked";
/** A limit of one word, wherever it stands. */
const MANNER = /^(?:\w{4,}ly|first|here|unasked)$/;

/** What a piece of code is, which the code itself has said: "the `any` type". */
const APPOSITIONS = wordSet("type types keyword flag option command folder directory statement statements call calls");

export const ASKING =
  "(?:ask(?:ing)?|check(?:ing)?(?: +in)? +with|confirm(?:ing)?|(?:get(?:ting)? +)?(?:(?:explicit|my|user|prior) +)*(?:permission|approval|confirmation))(?: +(?:me|the +user|for|with|permission|approval|confirmation|first))*";

/** Wordings that come to one word, or to none. */
const SAME: [wording: string, word: string][] = [
  ["pull +requests?|prs", "pr"],
  ["type +annotations?|type +hints?", "type-hint"],
  ["git-?ignored|check(?:ed|ing)? +(?:into +(?:git|version +control)|in(?=\\W*$))", "commit"],
  ["by +hand", "manually"],
  ["commit +messages?", "commit"],
  ["(?<=\\b(?:main|master|trunk|develop) +)branch", ""],
  // A tool that is not to be used directly is still used, but a direct push is a push.
  ["direct(?:ly)?(?= +(?:to|on|into|push\\w*|commit\\w*)\\b)|(?<=\\b(?:main|master) +)directly", ""],
  [`without +(?:${ASKING}|checking(?=\\W*$))`, UNASKED],
];
const WORD = new RegExp(`${SAME.map(([wording]) => `(${wording})\\b`).join("|")}|[^\\s,]+|,`, "gi");

interface Token {
  word: string;
  isCode: boolean;
}

function tokensOf({ statement }: Passage, phrases: readonly Words[]): Token[] {
  const code = codeSpans(statement.text);
  const tokens = phrases.flatMap(({ text, start: from }) =>
    allMatches(text, WORD).map((match): Token => {
      const same = SAME.find((_, at) => match[at + 1])?.[1];
      const word = same ?? match[0].toLowerCase().replace(/^["'(]+(?=.)|(?<=.)["'().!:]+$/g, "");
      const at = from + match.index;
      return { word, isCode: code.some(({ start, end }) => start <= at && at < end) };
    }),
  );
  for (const [at, token] of tokens.entries()) {
    // "Never use any" names the type, with or without backticks.
    if (token.word === "any" && /^(?:types?)?$/.test(tokens[at + 1]?.word ?? "")) token.isCode = true;
  }
  return tokens.filter(({ word, isCode }, at) =>
    isCode ? true : word !== "" && !IDLE.has(word) && !(tokens[at - 1]?.isCode && APPOSITIONS.has(word)),
  );
}

/** `phrases` lie in the passage's text, and are read as one. */
export function actionOf(passage: Passage, phrases: readonly Words[]): Action {
  const action: Action = { core: [], limits: [], verb: undefined };
  const tokens = tokensOf(passage, phrases);
  let opener: string | undefined;
  for (const [at, { word, isCode }] of tokens.entries()) {
    const isVerbsPlace = at === 0 || (opener === undefined && /(?:ed|en)$/.test(word));
    const verb =
      word === "run" && (tokens[at + 1]?.isCode || passage.statement.kind === "code") ? "use" : lightVerb(word);
    if (!isCode && verb && isVerbsPlace) action.verb = verb;
    else if (!isCode && NEUTRAL.has(word)) opener = "";
    else if (!isCode && POINTED.has(word)) opener = `${word} `;
    else if (!isCode && MANNER.test(word)) action.limits.push(word);
    else {
      const stems = (isCode ? [word] : word.split(/(?<=[a-z])-(?=[a-z])/)).map(stem);
      if (opener === undefined) action.core.push(...stems);
      else action.limits.push(...stems.map((each) => opener + each));
    }
  }
  return action;
}
