import type { Token } from "markdown-it";
import type { Lines } from "../text/lines.ts";
import type { Span } from "../text/span.ts";
import type { Words } from "./inline.ts";

/** A `pilecheck-ignore` comment. Its own span is the comment's. */
export interface Ignore extends Span {
  /** Undefined when it silences every check. */
  check: string | undefined;
  reason: string;
  silences: Span;
}

const IGNORE = /^<!--\s*pilecheck-ignore(?![\w-])[ \t]*\[?([\w-]+)?\]?[ \t]*:?([\s\S]*)-->$/;

/** The first block that starts on or after the line. A comment within a list has the item and not the rest of the list. */
function nextBlock(tokens: readonly Token[], lines: Lines, line: number): Span {
  const map = tokens.find((token) => token.map && token.map[0] + 1 >= line)?.map;
  return map ? lines.between(map[0] + 1, map[1]) : { start: 0, end: 0 };
}

export function ignoresOf(comments: readonly Words[], tokens: readonly Token[], lines: Lines): Ignore[] {
  return comments.flatMap(({ text, start, end }) => {
    const match = IGNORE.exec(text);
    if (!match) return [];
    const silences = nextBlock(tokens, lines, lines.lineAt(end));
    return [{ start, end, check: match[1], reason: match[2]?.trim() ?? "", silences }];
  });
}
