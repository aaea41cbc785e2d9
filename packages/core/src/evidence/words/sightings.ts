import { decode } from "../../text/decode.ts";
import { latin } from "../../text/encoding.ts";
import { type Span, spanOf } from "../../text/span.ts";
import { commentTest } from "./comments.ts";

/** A word at its place in a file. */
export interface Sighting extends Span {
  path: string;
  text: string;
}

export interface CodeText {
  path: string;
  text: string;
  isInComment(offset: number): boolean;
}

/** What lies further from a word than this, on a minified line, says nothing about it. */
const REACH = 200;

export function codeText(path: string, content: Uint8Array | string): CodeText {
  const text = typeof content === "string" ? content : (decode(content) ?? "");
  return { path, text, isInComment: commentTest(path, text) };
}

/** What stands before and after the span on its line. */
export function around(text: string, { start, end }: Span): [before: string, after: string] {
  const before = text.slice(Math.max(start - REACH, 0), start);
  const after = text.slice(end, end + REACH);
  const lineEnd = after.indexOf("\n");
  return [before.slice(before.lastIndexOf("\n") + 1), lineEnd === -1 ? after : after.slice(0, lineEnd)];
}

export type Setting = (before: string, after: string) => boolean;

const WORD_CHARACTER = /\w/;

/** A word is sought as plain text, which spares compiling an expression for each of hundreds. */
function nextMatch(text: string, sought: string | RegExp, from: number): Span | undefined {
  if (typeof sought !== "string") {
    sought.lastIndex = from;
    const match = sought.exec(text);
    return match ? spanOf(match) : undefined;
  }
  for (let start = text.indexOf(sought, from); start !== -1; start = text.indexOf(sought, start + 1)) {
    const end = start + sought.length;
    if (!WORD_CHARACTER.test(text.charAt(start - 1)) && !WORD_CHARACTER.test(text.charAt(end))) return { start, end };
  }
  return undefined;
}

/** The first place outside comments, on a line that suits, that has this whole word or matches this global pattern. */
export function sightingIn(file: CodeText, sought: string | RegExp, suits?: Setting): Sighting | undefined {
  const { path, text, isInComment } = file;
  for (let span = nextMatch(text, sought, 0); span && span.start < span.end; span = nextMatch(text, sought, span.end)) {
    if ((suits?.(...around(text, span)) ?? true) && !isInComment(span.start)) return { path, text, ...span };
  }
  return undefined;
}

/** A look at the bytes around a word's end, which spares decoding the file if the word is not there or its line is unfit. */
export function maySuitAt(bytes: Uint8Array, end: number, word: string, suits: Setting): boolean {
  const start = end - word.length;
  if (bytes[start] !== word.charCodeAt(0)) return false;
  const from = Math.max(start - REACH, 0);
  const near = latin(bytes.subarray(from, end + REACH));
  if (!near.startsWith(word, start - from)) return false;
  const [before, after] = around(near, { start: start - from, end: end - from });
  return /[^\t -~]/.test(before + after) || suits(before, after);
}

export function wordAt({ text, start, end }: Sighting): string {
  return text.slice(start, end);
}
