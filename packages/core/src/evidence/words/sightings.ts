import { decode } from "../../text/decode.ts";
import { type Span, spanOf } from "../../text/span.ts";
import { withoutComments } from "./comments.ts";

/** A word at its place in a file. */
export interface Sighting extends Span {
  path: string;
  text: string;
}

/** A file's text, and the same with its comments blanked. */
export interface CodeText {
  path: string;
  text: string;
  code: string;
}

/** What lies further from a word than this, on a minified line, says nothing about it. */
const REACH = 200;

export function codeText(path: string, content: Uint8Array | string): CodeText {
  const text = typeof content === "string" ? content : (decode(content) ?? "");
  let code: string | undefined;
  return {
    path,
    text,
    get code() {
      code ??= withoutComments(path, text);
      return code;
    },
  };
}

/** What stands before and after the span on its line. */
export function around(text: string, { start, end }: Span): [before: string, after: string] {
  const before = text.slice(Math.max(start - REACH, 0), start);
  return [before.slice(before.lastIndexOf("\n") + 1), text.slice(end, end + REACH).split("\n", 1)[0] ?? ""];
}

export type Setting = (before: string, after: string) => boolean;

/** The first match outside comments whose line suits. */
export function sightingIn(file: CodeText, pattern: RegExp, suits?: Setting): Sighting | undefined {
  const { path, text } = file;
  for (const match of text.matchAll(pattern)) {
    const span = spanOf(match);
    if ((suits?.(...around(text, span)) ?? true) && file.code[span.start] !== " ") return { path, text, ...span };
  }
  return undefined;
}

export function wordAt({ text, start, end }: Sighting): string {
  return text.slice(start, end);
}
