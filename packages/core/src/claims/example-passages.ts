import { memoize } from "../collections.ts";
import type { PileFile } from "../pile/pile.ts";
import { contains, type Span } from "../text/span.ts";
import { ONLY_EXAMPLES } from "./existence-cues.ts";

/** A tag in the middle of a line is spoken of, or is a placeholder, and opens nothing. */
const TAG = /^[ \t]*<(?:\w+[_-])?examples?(?: [^<>\n]{0,200})?>|<\/(?:\w+[_-])?examples?>/gim;

/** The first and the last words of texts that a generator writes, with samples and summaries of its own. */
const STOCK_TEXTS = [
  ["Default to using Bun instead of Node.js", "bun-types/docs"],
  ["# Task Master AI - ", "This guide ensures"],
  ["# Payload CMS Development Rules", "## Configuration"],
  ["<!-- autoskills:start", "<!-- autoskills:end"],
] as const;

function stockPassages(text: string): Span[] {
  return STOCK_TEXTS.flatMap(([first, last]) => {
    const start = text.indexOf(first);
    const end = text.indexOf(last, start);
    return start === -1 || end === -1 ? [] : { start, end };
  });
}

const taggedPassagesOf = memoize(({ text }: PileFile): Span[] => {
  const passages: Span[] = [];
  const open: number[] = [];
  for (const { 0: tag, index } of text.matchAll(TAG)) {
    if (!tag.startsWith("</")) open.push(index);
    else passages.push({ start: open.pop() ?? index, end: index });
  }
  return passages;
});

const passagesOf = memoize((file: PileFile): Span[] => {
  const { text } = file;
  return ONLY_EXAMPLES.test(text)
    ? [{ start: 0, end: text.length }]
    : [...stockPassages(text), ...taggedPassagesOf(file)];
});

/** Unlike a generator's text, such a passage gives no orders either. */
export function isTaggedExample(file: PileFile, span: Span): boolean {
  return taggedPassagesOf(file).some((passage) => contains(passage, span));
}

/** Whether the words stand between `<example>` tags, in a generator's stock text, or in a file which says that all its names are examples. */
export function isInExample(file: PileFile, span: Span): boolean {
  return passagesOf(file).some((passage) => contains(passage, span));
}
