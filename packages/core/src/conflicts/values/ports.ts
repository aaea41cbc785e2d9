import { wordSet } from "../../collections.ts";
import { wordsOf } from "../../parse/inline.ts";
import { inSeparateParts, knowsBoth, type Matter, type Position, positionAt } from "../position.ts";
import { currentOf, type Passage } from "../scope/passages.ts";
import { bagOf, clauseAround, contentWords } from "../words.ts";

const PORT =
  /(?:\bport(?: +is)?[ :=]+|(?:https?:\/\/)?(?:localhost|127\.0\.0\.1|0\.0\.0\.0):|\b(?:listens?|listening|runs?|serves?|served|is) +on +:?)(?<port>\d{4,5}|80|443)(?![\w-]|[.:]\d| *(?:or|and|\/) *\d)/dgi;

const NO_SUBJECT = wordSet(`
  listen listens listening run runs running serve serves served start starts available accessible exposed exposes bind binds
  open visit access default defaults url use uses local locally http should must port`);

/** Words that add nothing to a name: "the API server" is the API. */
const GENERIC = wordSet("server service dev development");

const SERVICE =
  /\b(?:api|server|service|front-?end|back-?end|app|ui|dashboard|database|db|proxy|gateway|listens?|listening|runs|serves)\b/i;

function namesIn(words: string): string[] {
  return contentWords(words).filter((word) => !NO_SUBJECT.has(word));
}

function portsIn(passage: Passage): Position[] {
  const { text, key, statement } = passage;
  const matches = /\d\d/.test(text) ? [...text.matchAll(PORT)] : [];
  return matches.flatMap((match) => {
    const port = wordsOf(match, "port");
    if (!port) return [];
    const clause = clauseAround(text, port);
    const isKeyed = key !== undefined && key.end < port.start && matches.length === 1;
    const said = namesIn(text.slice(clause.start, match.index));
    const named = isKeyed && (said.length === 0 || said.length > 3) ? namesIn(key.text) : said;
    if (named.length === 0 || named.length > 3 || /\b(?:not|never|curl)\b|\d/.test(named.join(" "))) return [];
    if (!isKeyed && !SERVICE.test(clause.text)) return [];
    const service = named.filter((word) => !GENERIC.has(word));
    return positionAt(passage, port, {
      topic: `port ${bagOf(service.length > 0 ? service : named)}`,
      object: port.text,
      says: `has the ${named.join(" ").replace(/\b(?:api|ui)\b/, (word) => word.toUpperCase())} on port ${port.text}`,
      isFirm: !key && statement.kind !== "code" && service.length > 0,
    });
  });
}

/** Two ports for one service. */
export const ports: Matter = {
  exceptions: ["platform"],
  read: (passages) => currentOf(passages).flatMap(portsIn),
  clash: (a, b) => a.object !== b.object && !inSeparateParts(a, b) && !knowsBoth(a, b),
};
