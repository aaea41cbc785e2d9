import { wordsOf } from "../../parse/inline.ts";
import { oneLine } from "../../text/wording.ts";
import { inOneFile, type Matter, type Position, positionAt, undivided, valuesDiffer } from "../position.ts";
import { currentOf, type Passage } from "../scope/passages.ts";
import { anyOf, bagOf, clauseAround, contentWords } from "../words.ts";

/** Things of which a project has a fixed number. The word before the noun says which ones are counted. */
const COUNT =
  /(?<![\w.,/~<>#–-])(?<number>\d{1,3}) +(?<things>[a-z][\w-]+ +(?:tools|endpoints|modules|tables|roles|services|commands|agents|packages|crates|languages|providers|themes|plugins|layers|tiers))\b/dgi;

const A_SHARE = anyOf(
  "of|more|new|other|remaining|additional|extra|top|first|last|about|over|up to|max|least|each|per|step|phase|added|different|separate|\\w+ing",
);

function countsIn(passage: Passage): Position[] {
  const { text } = passage;
  return [...text.matchAll(COUNT)].flatMap((match) => {
    const [number, things] = [wordsOf(match, "number"), wordsOf(match, "things")];
    if (!number || !things || A_SHARE.test(text.slice(clauseAround(text, number).start, things.end))) return [];
    const words = contentWords(things.text);
    if (words.length < 2) return [];
    const held = { topic: `count ${bagOf(words)}`, object: number.text, retort: `counts ${number.text}` };
    return positionAt(passage, number, { ...held, says: `counts ${number.text} ${oneLine(things.text)}` });
  });
}

/** Two counts of one kind of thing. */
export const counts: Matter = {
  exceptions: ["environment", "platform", "part"],
  read: (passages) => undivided(currentOf(passages).flatMap(countsIn)),
  clash: (a, b) => valuesDiffer(a, b) && !inOneFile(a, b),
};
