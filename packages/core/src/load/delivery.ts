import { memoize, sum } from "../collections.ts";
import { documentOf } from "../parse/document.ts";
import type { PileFile } from "../pile/pile.ts";
import type { Agent } from "../pile/place.ts";
import type { Span } from "../text/span.ts";

/** A file's text as an agent hands it to the model, before any cut. */
export interface Delivery {
  file: PileFile;
  /** The stretches of the file that it is made of, in order. */
  kept: Span[];
  text: string;
  bytes: number;
  /** 2 in a file with Windows line ends, which `text` does not show. */
  lineEndBytes: number;
}

/** An average over English prose with some code in it. No tokenizer is run. */
const BYTES_PER_TOKEN = 4.5;

export function estimateTokens(bytes: number): number {
  return Math.round(bytes / BYTES_PER_TOKEN);
}

function lineEnds(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at !== -1; at = text.indexOf("\n", at + 1)) count += 1;
  return count;
}

export function byteSize(text: string, lineEndBytes: number): number {
  return Buffer.byteLength(text) + (lineEndBytes > 1 ? lineEnds(text) : 0);
}

function deliver(file: PileFile, removed: readonly Span[]): Delivery {
  const kept: Span[] = [];
  let start = 0;
  for (const span of [...removed, { start: file.text.length, end: file.text.length }]) {
    if (span.start > start) kept.push({ start, end: span.start });
    start = Math.max(start, span.end);
  }
  const text = kept.map((span) => file.text.slice(span.start, span.end)).join("");
  const lineEndBytes = file.bytes === byteSize(file.text, 2) ? 2 : 1;
  return { file, kept, text, lineEndBytes, bytes: file.text === "" ? file.bytes : byteSize(text, lineEndBytes) };
}

/** The comments that begin a line, each with its line end if nothing follows it. */
function blockComments(file: PileFile): Span[] {
  const { comments, lines } = documentOf(file);
  return comments.flatMap(({ text, start, end }) => {
    const line = lines.between(lines.lineAt(start), lines.lineAt(end));
    if (!text.startsWith("<!--") || start - line.start > 3 || file.text.slice(line.start, start).trim()) return [];
    return [{ start: line.start, end: file.text.slice(end, line.end).trim() ? end : line.end + 1 }];
  });
}

const raw = memoize((file: PileFile) => deliver(file, []));
const stripped = memoize((file: PileFile) =>
  deliver(file, [{ start: 0, end: documentOf(file).frontmatter.end }, ...blockComments(file)]),
);

export function deliveryOf(file: PileFile, { strips }: Agent): Delivery {
  return strips ? stripped(file) : raw(file);
}

/** Where an offset of the delivered text lies in the file. */
export function offsetInFile({ file, kept }: Delivery, offset: number): number {
  let left = offset;
  for (const { start, end } of kept) {
    if (left < end - start) return start + left;
    left -= end - start;
  }
  return file.text.length;
}

/** How much of this stretch of the file is delivered. */
export function bytesWithin({ file, kept, lineEndBytes }: Delivery, { start, end }: Span): number {
  const shared = kept.filter((span) => span.start < end && start < span.end);
  return sum(
    shared.map((span) => byteSize(file.text.slice(Math.max(start, span.start), Math.min(end, span.end)), lineEndBytes)),
  );
}
