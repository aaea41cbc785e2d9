import { wordsOf } from "../../parse/inline.ts";
import { oneLine } from "../../text/wording.ts";
import { isSnapshot } from "../../work/items.ts";
import { isTaskFile } from "../../work/labels.ts";
import { inOneFile, type Matter, type Position, positionAt, undivided, valuesDiffer } from "../position.ts";
import { currentOf, type Passage } from "../scope/passages.ts";
import { anyOf, bagOf, clauseAround, contentWords } from "../words.ts";

/** Things of which a project has a fixed number. The word before the noun says which ones are counted. */
const COUNT =
  /(?<![\w.,/~<>#–-])(?<number>\d{1,3}) +(?<things>[a-z][\w-]+ +(?:tools|endpoints|modules|tables|roles|services|commands|agents|packages|crates|languages|providers|themes|plugins|layers|tiers))\b/dgi;

/** A bare noun is counted only where the words say that these are all of them. */
const TOTAL =
  /(?<=\b(?:all|total(?: of)?|exposes|provides|(?:suite|project|server|app) has)[ :]+(?:\d+\/)?|(?=\d+ +\w+ +(?:in +)?total\b)\b)(?<number>\d{1,4}) +(?<things>tests|tools|endpoints|tables|roles|services|commands|agents|packages|crates|languages)\b(?! +(?:for|of|from|that|under|in(?! +total))\b)/dgi;

const A_SHARE = anyOf(
  "(?<!total )of|more|new|other|remaining|additional|extra|top|first|last|about|over|up to|max|least|each|per|step|phase|added|different|separate|\\w+ing",
);

function countsIn(passage: Passage): Position[] {
  const { text, statement } = passage;
  if (!/\d +[a-z]/i.test(text) || isSnapshot(statement.file) || isTaskFile(statement.file)) return [];
  return [...text.matchAll(COUNT), ...text.matchAll(TOTAL)].flatMap((match) => {
    const [number, things] = [wordsOf(match, "number"), wordsOf(match, "things")];
    if (!number || !things || A_SHARE.test(text.slice(clauseAround(text, number).start, things.end))) return [];
    const words = contentWords(things.text);
    if (words.length < things.text.split(/ +/).length) return [];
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
