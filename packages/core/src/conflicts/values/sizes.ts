import { wordsOf } from "../../parse/inline.ts";
import { isAccount } from "../../parse/statement.ts";
import { nameOf } from "../../tree/paths.ts";
import { type Matter, type Position, positionAt } from "../position.ts";
import type { Passage } from "../scope/passages.ts";
import { standingOfWords } from "../scope/standing.ts";

/** A path and its length, as in "src/cart.ts (240 lines)". That is its length today, even in a plan. */
const SIZE = /(?<![\w./-])(?<path>[\w.-]+(?:\/[\w.-]+)+\.\w+) +\((?<size>\d{2,5} +(?:lines|LOC))\)/dg;

/** Files grow a little all the time, and nobody need follow that. */
const TOLERANCE = 1.1;

function sizesIn(passage: Passage): Position[] {
  const { text, statement, standing } = passage;
  if (
    !/lines\)|LOC\)/.test(text) ||
    standing === "event" ||
    isAccount(statement) ||
    standingOfWords(text) !== "current"
  )
    return [];
  return [...text.matchAll(SIZE)].flatMap((match) => {
    const [path, size] = [wordsOf(match, "path"), wordsOf(match, "size")];
    if (!path || !size) return [];
    const held = {
      topic: `size ${path.text}`,
      object: String(Number.parseInt(size.text, 10)),
      retort: `gives it ${size.text}`,
    };
    return positionAt(passage, size, { ...held, says: `gives ${nameOf(path.text)} ${size.text}` });
  });
}

/** Two lengths for one file. */
export const sizes: Matter = {
  exceptions: [],
  read: (passages) => passages.flatMap(sizesIn),
  clash: ({ object: a }, { object: b }) => Math.max(Number(a), Number(b)) > TOLERANCE * Math.min(Number(a), Number(b)),
};
