import { textPathsOf } from "../claims/references/text-paths.ts";
import type { Statement } from "../parse/statement.ts";
import { allMatches } from "../text/matches.ts";
import { overlaps, type Span, shift, spanOf } from "../text/span.ts";
import { labelsIn } from "../work/labels.ts";

/** Something by which a claim can be checked. Only a "path" and a "commit" can be looked up here. */
export interface Pointer {
  type: "path" | "commit" | "elsewhere";
  target: string;
  statement: Statement;
  span: Span;
}

const ELSEWHERE =
  /\b[a-z]{2,10}:\/\/\S+|\[\[[^\]\n]{1,100}\]\]|(?<!\S)[`(]?~?\/[\w.-]+\/[\w./-]+|\b(?:PR|MR|pull request|issue|ticket|bug|run|build) +[#!]?\d+|\b[\w-]{1,60}#\d+|\b(?:tag|release) +`?v?\d+\.\d+|\b[\w-]{1,60}\.(?:com|org|net|io|dev|app)\b/gi;
const COMMIT = /(?<![\w#./-])(?=[a-f]*\d)(?=\d*[a-f])[0-9a-f]{7,40}(?![\w-])|(?<=\bcommit `?)[0-9a-f]{7,40}\b/g;
const FILE_NAME =
  /(?<![\w./-])(?:[\w-][\w.-]{0,80}\.(?:[cm]?[jt]sx?|py|rb|go|rs|java|kt|swift|cs|php|c|h|cpp|clj|exs?|sh|sql|md|txt|json|ya?ml|toml|css|html|vue|svelte|tf|csv|log|png|pdf)|Dockerfile|Makefile)(?![\w/])/g;

/** "Node.js" and "Next.js" are no files. */
const PRODUCT = /^(?:[A-Z]\w*|node|next|vue|nuxt|three)\.js$/;

export function pointersIn(statement: Statement): Pointer[] {
  const { text, start } = statement;
  const matching = (type: Pointer["type"], pattern: RegExp): Pointer[] =>
    allMatches(text, pattern).map((match) => ({
      type,
      target: match[0],
      statement,
      span: shift(spanOf(match), start),
    }));
  const tickets = labelsIn(text).filter(({ isTicket }) => isTicket);
  const all: Pointer[] = [
    ...matching("elsewhere", ELSEWHERE),
    ...tickets.map(
      (label): Pointer => ({ type: "elsewhere", target: label.keys.join(), statement, span: shift(label, start) }),
    ),
    ...textPathsOf(statement).map(({ path, span }): Pointer => ({ type: "path", target: path, statement, span })),
    ...matching("path", FILE_NAME).filter(({ target }) => !PRODUCT.test(target)),
    ...matching("commit", COMMIT),
  ];
  return all.filter(({ span }, at) => all.findIndex((other) => overlaps(other.span, span)) === at);
}
