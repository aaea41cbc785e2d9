import { wordSet } from "../../collections.ts";
import { type Words, wordsOf } from "../../parse/inline.ts";
import { allMatches } from "../../text/matches.ts";
import { inSeparateParts, knowsBoth, type Matter, type Position, positionAt } from "../position.ts";
import { currentOf, type Passage } from "../scope/passages.ts";
import { bagOf, clauseAround, contentWords } from "../words.ts";
import { areListedTogether } from "./subjects.ts";

interface Port extends Position {
  /** "billing" of "the billing API". */
  qualifiers: string[];
}

const NUMBER = "(?<port>\\d{4,5}|80|443)(?![\\w-]|[.:]\\d| *(?:or|and|/) *\\d)";
const PORT = new RegExp(
  `(?:\\bport(?: +is)?[ :=]+|(?:https?://)?(?:localhost|127\\.0\\.0\\.1|0\\.0\\.0\\.0):|\\b(?:listens?|listening|runs?|serves?|served|starts?|is) +on +:?)${NUMBER}`,
  "dgi",
);
/** Under a heading about ports, an entry needs no word for them. */
const ENTRY = new RegExp(`(?<=[:|] {1,9})${NUMBER}`, "dg");

const NO_SUBJECT = wordSet(`
  listen listens listening run runs running serve serves served start starts available accessible exposed exposes bind binds
  open visit access default defaults url use uses local locally http should must port commonly usually often typically launch`);

/** Words that add nothing to a name: "the API server" is the API. */
const GENERIC = wordSet("server service dev development");

/** Kinds of service that are often named without their full name. */
const KINDS = wordSet("api backend frontend dashboard");

const SERVICE =
  /\b(?:api|server|service|front-?end|back-?end|app|ui|dashboard|database|db|proxy|gateway|listens?|listening|runs|serves)\b/i;

function namesIn(words: string): string[] {
  return contentWords(words.replace(/(?<=front|back)-end/gi, "end")).filter((word) => !NO_SUBJECT.has(word));
}

/** The words before the port, or else the key. A command says nothing, and its comment does. */
function serviceOf({ text, key }: Passage, match: RegExpExecArray, port: Words, isAlone: boolean): string[] {
  const clause = clauseAround(text, port);
  const isKeyed = key !== undefined && key.end < port.start && isAlone;
  const said = namesIn(text.slice(clause.start, match.index).replace(/^.*#/, ""));
  if (!isKeyed && !SERVICE.test(clause.text)) return [];
  return isKeyed && (said.length === 0 || said.length > 3) ? namesIn(key.text) : said;
}

function portsIn(passage: Passage): Port[] {
  const { text, key, statement } = passage;
  if (!/\d\d/.test(text)) return [];
  const worded = allMatches(text, PORT);
  const isEntry =
    worded.length === 0 &&
    (/\bports\b/i.test(statement.headings.at(-1) ?? "") || /^\W*port\W*$/i.test(statement.block.columns?.[1] ?? ""));
  const matches = isEntry ? allMatches(text, ENTRY) : worded;
  return matches.flatMap((match) => {
    const port = wordsOf(match, "port");
    const named = port ? serviceOf(passage, match, port, matches.length === 1) : [];
    if (!port || named.length === 0 || named.length > 3 || /\b(?:not|never|curl)\b|\d/.test(named.join(" "))) return [];
    const service = named.filter((word) => !GENERIC.has(word));
    const isKind = KINDS.has(service.at(-1) ?? "");
    const general = named.some((word) => word.startsWith("dev")) ? ["dev", "server"] : named;
    const position = positionAt(passage, port, {
      topic: `port ${bagOf(isKind ? service.slice(-1) : service.length > 0 ? service : general)}`,
      object: port.text,
      says: `has the ${named.join(" ").replace(/\b(?:api|ui)\b/, (word) => word.toUpperCase())} on port ${port.text}`,
      isFirm: !key && statement.kind !== "code" && service.length > 0,
    });
    return { ...position, qualifiers: isKind ? service.slice(0, -1) : [] };
  });
}

/** "The API" may be the billing API, and the search API is not. */
function mayBeOne(a: Port, b: Port): boolean {
  const [x, y] = [bagOf(a.qualifiers), bagOf(b.qualifiers)];
  return x === y || ((x === "" || y === "") && a.statement.file !== b.statement.file);
}

/** Two ports for one service. */
export const ports: Matter<Port> = {
  exceptions: ["platform"],
  read: (passages) => currentOf(passages).flatMap(portsIn),
  clash: (a, b) =>
    a.object !== b.object && mayBeOne(a, b) && !inSeparateParts(a, b) && !knowsBoth(a, b) && !areListedTogether(a, b),
};
