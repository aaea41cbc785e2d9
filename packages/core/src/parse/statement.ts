import type { PileFile } from "../pile/pile.ts";
import type { Span } from "../text/span.ts";

/** A longer statement is data, and is not read for claims. */
export const MAX_STATEMENT_LENGTH = 3000;

/** A paragraph, heading, table or code block. Statements of one block share the object. */
export interface Block extends Span {
  /** The first word after a code fence, in lower case. */
  language?: string;
  /** A table's header cells. */
  columns?: string[];
}

/** The smallest piece of text that says something. Its span lies in the file's text. */
export interface Statement extends Span {
  file: PileFile;
  /** An "item" is a sentence of a list item, a "row" is a table's, and "code" is one line of a code block. */
  kind: "heading" | "sentence" | "item" | "row" | "code";
  /** The words of the span, with comments blanked and with plain quotes and spaces. Offsets match the file's. */
  text: string;
  block: Block;
  /** The headings above it, outermost first. */
  headings: string[];
  /** The first sentence of the list item that it is nested in. */
  parent?: Statement | undefined;
  /** The sentence just before its list, table or code block. */
  lead?: Statement | undefined;
  /** A row's cells. */
  cells?: Span[] | undefined;
  /** The state of its item's checkbox. */
  checked?: boolean | undefined;
  /** The day that it gives an account of, as YYYY-MM-DD: from its first words, its parent or its headings. */
  date?: string | undefined;
}

export function parentsOf({ parent }: Statement): Statement[] {
  return parent ? [parent, ...parentsOf(parent)] : [];
}

/** What it says was true of its day, and claims nothing about today. */
export function isAccount({ file, date }: Statement): boolean {
  return file.role === "log" || date !== undefined;
}
