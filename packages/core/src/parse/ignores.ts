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
function nextBlock(blocks: readonly [number, number][], lines: Lines, line: number): Span {
  let [low, high] = [0, blocks.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((blocks[middle]?.[0] ?? 0) + 1 >= line) high = middle;
    else low = middle + 1;
  }
  const map = blocks[low];
  return map ? lines.between(map[0] + 1, map[1]) : { start: 0, end: 0 };
}

export function ignoresOf(comments: readonly Words[], tokens: readonly Token[], lines: Lines): Ignore[] {
  let blocks: [number, number][] | undefined;
  return comments.flatMap(({ text, start, end }) => {
    const match = IGNORE.exec(text);
    if (!match) return [];
    blocks ??= tokens.flatMap(({ map }) => (map ? [map] : []));
    const silences = nextBlock(blocks, lines, lines.lineAt(end));
    return [{ start, end, check: match[1], reason: match[2]?.trim() ?? "", silences }];
  });
}
