import { memoize } from "../collections.ts";
import type { PileFile } from "../pile/pile.ts";
import { contains, type Span } from "../text/span.ts";
import { ONLY_EXAMPLES } from "./existence-cues.ts";

/** A tag in the middle of a line is spoken of, or is a placeholder, and opens nothing. */
const TAG = /^[ \t]*<(?:\w+[_-])?examples?(?: [^<>\n]{0,200})?>|<\/(?:\w+[_-])?examples?>/gim;

/** The first and the last words of texts that a project generator writes, with samples of its own. */
const STOCK_TEXTS = [["Default to using Bun instead of Node.js", "bun-types/docs"]] as const;

function stockPassages(text: string): Span[] {
  return STOCK_TEXTS.flatMap(([first, last]) => {
    const start = text.indexOf(first);
    const end = text.indexOf(last, start);
    return start === -1 || end === -1 ? [] : { start, end };
  });
}

const passagesOf = memoize(({ text }: PileFile): Span[] => {
  if (ONLY_EXAMPLES.test(text)) return [{ start: 0, end: text.length }];
  const passages = stockPassages(text);
  const open: number[] = [];
  for (const { 0: tag, index } of text.matchAll(TAG)) {
    if (!tag.startsWith("</")) open.push(index);
    else passages.push({ start: open.pop() ?? index, end: index });
  }
  return passages;
});

/** Whether the words stand between `<example>` tags, in a generator's stock text, or in a file which says that all its names are examples. */
export function isInExample(file: PileFile, span: Span): boolean {
  return passagesOf(file).some((passage) => contains(passage, span));
}
