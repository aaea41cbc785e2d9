import { entityKey } from "../../claims/entities.ts";
import { part } from "../../claims/phrases.ts";
import { shorten } from "../../text/wording.ts";
import { inOneFile, type Matter, type Position, positionAt, stancesDiffer } from "../position.ts";
import { currentOf, type Passage } from "../scope/passages.ts";
import { bagOf, contentWords } from "../words.ts";
import { isDenied, NEGATION } from "./polarity.ts";

const VERB = "(?:support|store|handle|send|return|accept|provide|expose|cache|validate|include|need|require)";
const ABILITY = new RegExp(
  `^\\W*(?:the +)?([\\w.-]+(?: +[\\w.-]+){0,2}?)[ :]+(?:(do(?:es)?(?: +not|n't)|never|no +longer) +(?:(?:currently|yet) +)?${VERB}s?|${VERB}s) `,
  "i",
);
const NOBODY = /^(?:it|this|that|which|we|you|they|always|also|only|test|tests|note)$/i;

function abilitiesIn(passage: Passage): Position[] {
  const { text, statement } = passage;
  const match = statement.kind === "code" ? null : ABILITY.exec(text);
  const [whole = "", subject = "", denial] = match ?? [];
  if (!match || NOBODY.test(subject) || (!denial && (text.search(NEGATION) >= 0 || isDenied(passage)))) return [];
  const said = part(text, whole.indexOf(subject) + subject.length, text.search(/\.?\s*$/));
  const words = contentWords(said.text.replace(/^\W*(?:do(?:es)?(?: +not|n't)|never|no +longer)/i, ""));
  return [
    positionAt(passage, part(text, whole.trimEnd().lastIndexOf(" "), said.end), {
      topic: `ability ${entityKey(subject)}`,
      object: bagOf(words.filter((word) => !/^(?:yet|data|metadata|information|flags?)$/.test(word))),
      stance: denial ? "against" : "for",
      says: `says that ${subject} ${shorten(said.text.replace(/^\W+/, ""), 60)}`,
    }),
  ];
}

/** Whether the one that affirms has each word of the one that denies. */
function covers(a: Position, b: Position): boolean {
  const [denied = [], affirmed = []] = (a.stance === "against" ? [a, b] : [b, a]).map(({ object }) =>
    object.split(" "),
  );
  return denied.length > 1 && denied.every((word) => affirmed.includes(word));
}

/** "X does not support Y" against "X supports Y and Z". */
export const abilities: Matter = {
  exceptions: ["environment", "platform"],
  read: (passages) => currentOf(passages).flatMap(abilitiesIn),
  clash: (a, b) => stancesDiffer(a, b) && covers(a, b) && !inOneFile(a, b),
};
