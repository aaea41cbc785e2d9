import { codeSpans, withoutMarkup, wordsOf } from "../../parse/inline.ts";
import type { Statement } from "../../parse/statement.ts";
import { allMatches } from "../../text/matches.ts";
import { shift } from "../../text/span.ts";
import { speaksOfWhatExists } from "../existence.ts";
import type { Mention } from "./statements.ts";

/** A port on which one of the project's own servers is said to listen. */
export interface PortMention extends Mention {
  port: string;
  /** The words of the statement that may be the folder of that server. */
  places: string[];
  /** The half of the project that the statement names, if it names just one. */
  side: Side | undefined;
}

export type Side = "client" | "server";

const SIDES: [Side, RegExp][] = [
  ["client", /\b(?:front-?end|ui|client|dashboard)\b/i],
  ["server", /\b(?:back-?end|api)\b/i],
];

const PORT = /(?:\bport(?: +is)?[ :]{1,6}|\b(?:localhost|127\.0\.0\.1):)(?<port>[1-9]\d{3,4})(?![\w+-]|\.\d)/dgi;
const OWN_SERVER =
  /\b(?:servers?|app(?:lication)?|api|front-?end|back-?end|dev(?:elopment)?|web|ui|service|listens?|serves?)\b/i;
/** The words of a URL or a host's name say nothing of whose server it is. */
const ADDRESS = /:\/\/\S+|\b(?:[\w-]{1,60}\.){2,5}[a-z]{2,6}\b/g;
/** The port is chosen on the spot, or is another program's. */
const NOT_CONFIGURED =
  /--port|-p \d|PORT=|\b(?:this (?:worktree|session|machine|branch)|kill\w*|lsof|tunnel|forward\w*|ssh|inspector|debug\w*|proxy|rewrites?|callback|redirect|busy|in use|database|db|postgres\w*|mysql|redis|mongo\w*|ollama|studio|supabase|emulator|storybook|preview)\b/i;

export function portsOf(statement: Statement): PortMention[] {
  if (statement.file.isProcedure || !/\d{4}/.test(statement.text)) return [];
  const text = withoutMarkup(statement.text);
  if (!OWN_SERVER.test(text.replace(ADDRESS, "")) || NOT_CONFIGURED.test(text)) return [];
  const matches = allMatches(text, PORT);
  const words = codeSpans(statement.text).flatMap((code) => code.text.split(/\s+/));
  const places = matches.length === 1 ? words.filter((word) => /^[\w.-]+(?:\/[\w.-]*)+$/.test(word)) : [];
  const sides = SIDES.filter(([, words]) => words.test(text));
  const side = sides.length === 1 ? sides[0]?.[0] : undefined;
  return matches.flatMap((match): PortMention[] => {
    const port = wordsOf(match, "port");
    const span = port && shift(port, statement.start);
    return port && span && Number(port.text) <= 65_535 && speaksOfWhatExists(statement, span)
      ? [{ statement, span, port: port.text, places, side }]
      : [];
  });
}
