import { wordsOf } from "../../parse/inline.ts";
import { oneLine } from "../../text/wording.ts";
import { inSeparateParts, type Matter, type Position, positionAt, stancesDiffer, undivided } from "../position.ts";
import { isOfOneTask } from "../scope/one-task.ts";
import { currentOf, type Passage } from "../scope/passages.ts";
import { DIMENSIONS } from "../scope/settings.ts";
import { bagOf, contentWords } from "../words.ts";
import { isDenied } from "./polarity.ts";

const CUE = /(?:abled|\bon|\boff)(?: +by +default)?\W*(?:[.;,(–—]|- |$)/i;
const SWITCH =
  /^\W*(?<name>\w[\w -]{2,40}?)(?: *[:|]\W*| +(?:is|are) +)(?:(?:always|currently|turned|switched) +)*(?:(?<on>enabled|on)|disabled|off)(?<usually> +by +default)? *(?:[.;,(|–—]|- |$)/di;
/** These take their meaning from what they stand under. */
const VAGUE = /^\W*(?:status|state|default|mode|value|feature|both|it|this|they)\W*$/i;

function switchIn(passage: Passage): Position[] {
  const { text, statement } = passage;
  const match = statement.kind !== "code" && CUE.test(text) ? SWITCH.exec(text) : null;
  const name = match && wordsOf(match, "name");
  if (!name || VAGUE.test(name.text) || isOfOneTask(statement.file) || isDenied(passage)) return [];
  const stance = match.groups?.on ? "for" : "against";
  const topic = `switch ${bagOf(contentWords(name.text))}${match.groups?.usually ? ", by default" : ""}`;
  const says = `has ${oneLine(name.text)} turned ${stance === "for" ? "on" : "off"}`;
  return [positionAt(passage, name, { topic, object: stance, stance, says })];
}

/** One thing that is on in one place and off in another. */
export const switches: Matter = {
  exceptions: DIMENSIONS,
  read: (passages) => undivided(currentOf(passages).flatMap(switchIn)),
  clash: (a, b) => stancesDiffer(a, b) && !inSeparateParts(a, b),
};
