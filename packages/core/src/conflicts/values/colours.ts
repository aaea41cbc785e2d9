import { spanOf } from "../../text/span.ts";
import { inOneFile, type Matter, type Position, positionAt, valuesDiffer } from "../position.ts";
import { currentOf, type Passage } from "../scope/passages.ts";
import { bagOf, contentWords } from "../words.ts";

const COLOUR = /#[\da-f]{6}\b/gi;
const TOKEN = /^\W*([a-z][\w-]*(?:\.[\w-]+)+|(?<=--)[\w-]+)/i;
const NO_SUBJECT = /^(?:tokens?|theme|colou?rs?)$/;

function coloursIn(passage: Passage): Position[] {
  const { text, key } = passage;
  const [colour, ...more] = text.includes("#") ? text.matchAll(COLOUR) : [];
  const token = TOKEN.exec(text)?.[1];
  // A bare key such as "Background" belongs to the component that it stands under.
  const name = token ?? (key && /\b(?:primary|secondary|accent|brand) colou?r$/i.test(key.text) ? key.text : undefined);
  if (!colour || more.length > 0 || !name) return [];
  const words = contentWords(name.replace(/[._-]/g, " ")).filter((word) => !NO_SUBJECT.test(word));
  const held = { topic: `colour ${bagOf(words)}`, object: colour[0].slice(1).toLowerCase() };
  return [positionAt(passage, spanOf(colour), { ...held, says: `gives ${colour[0]} for ${name}` })];
}

/** Two colours for one design token. */
export const colours: Matter = {
  exceptions: ["theme", "part"],
  read: (passages) => currentOf(passages).flatMap(coloursIn),
  clash: (a, b) => valuesDiffer(a, b) && !inOneFile(a, b),
};
