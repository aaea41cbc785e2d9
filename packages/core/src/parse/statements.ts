import MarkdownIt, { type Token } from "markdown-it";
import type { PileFile } from "../pile/pile.ts";
import type { Lines } from "../text/lines.ts";
import { type Span, shift, trim } from "../text/span.ts";
import { headingDate, openingDate } from "./dates.ts";
import { sentencesOf } from "./sentences.ts";
import type { Block, Statement } from "./statement.ts";

const markdown = new MarkdownIt({ html: false });

const ITEM_MARKER = /^[ \t>]*(?:(?:[-*+]|\d{1,9}[.)])[ \t][ \t>]*)*(?:\[([ xX])\][ \t]+)?/;

/** At 100 levels, which 50 nested lists make, markdown-it drops the rest of the file. Such lines are read unnested. */
const MAX_LEVEL = 98;
const DEEP_PREFIX = /^[ \t>*+\d.)-]{20,}/gm;

/** Only the block rules run. They are twice as fast, and inline tokens have no positions anyway. */
export function blockTokens(source: string): Token[] {
  const tokens: Token[] = [];
  markdown.block.parse(source, markdown, {}, tokens);
  if (tokens.every(({ level }) => level < MAX_LEVEL)) return tokens;
  const flattened: Token[] = [];
  markdown.block.parse(source.replace(DEEP_PREFIX, "- "), markdown, {}, flattened);
  return flattened;
}

function cellsOf(text: string, row: Span): Span[] {
  const cells = text.slice(row.start, row.end).matchAll(/(?:\\\||[^|])+/g);
  return [...cells].map(({ index, 0: cell }) =>
    trim(text, shift({ start: index, end: index + cell.length }, row.start)),
  );
}

function languageOf({ info }: Token): string {
  return info.trim().split(/\s/)[0]?.toLowerCase() ?? "";
}

/** `text` has the file's offsets, with whatever makes no statement blanked. */
export function statementsOf(file: PileFile, text: string, lines: Lines, tokens: readonly Token[]): Statement[] {
  const statements: Statement[] = [];
  let outline: { level: number; text: string; date: string | undefined }[] = [];
  let headings: string[] = [];
  let sectionDate: string | undefined;
  /** The first statement of each list item that is open, once it has one. */
  const items: (Statement | undefined)[] = [];
  let lead: Statement | undefined;
  let table: Block = { start: 0, end: 0 };

  function add(
    kind: Statement["kind"],
    span: Span,
    block: Block,
    more?: Pick<Statement, "cells" | "checked">,
  ): Statement {
    const words = text.slice(span.start, span.end);
    const parent = items.findLast((item) => item !== undefined && item.block !== block);
    const previous = statements.at(-1);
    const carried = previous?.block === block && kind !== "row" ? previous.date : undefined;
    const date = openingDate(words) ?? carried ?? parent?.date ?? sectionDate;
    const { start, end } = span;
    // Every statement has every field, since V8 reads objects of one shape much faster.
    const { cells, checked } = more ?? {};
    const statement = { file, kind, start, end, text: words, block, headings, parent, lead, date, cells, checked };
    statements.push(statement);
    return statement;
  }

  function addHeading(block: Block, level: number, title: string): void {
    outline = outline.filter((heading) => heading.level < level);
    headings = outline.map((heading) => heading.text);
    sectionDate = headingDate(title) ?? outline.at(-1)?.date;
    outline.push({ level, text: title, date: sectionDate });
    lead = undefined;
    const start = block.start + Math.max(text.slice(block.start, block.end).indexOf(title), 0);
    if (title) add("heading", { start, end: Math.min(start + title.length, block.end) }, block);
    headings = [...headings, title];
  }

  function addParagraph(block: Block): void {
    const inItem = items.length > 0;
    const [marker = "", box] = ITEM_MARKER.exec(text.slice(block.start, block.end)) ?? [];
    const start = block.start + marker.length;
    if (!inItem) lead = undefined;
    for (const sentence of sentencesOf(text.slice(start, block.end))) {
      const checked = box === undefined ? undefined : box !== " ";
      const statement = add(inItem ? "item" : "sentence", shift(sentence, start), block, { checked });
      if (inItem) items[items.length - 1] ??= statement;
    }
    if (!inItem) lead = statements.at(-1);
  }

  function addCode(block: Block, first: number, content: string): void {
    for (const [offset, words] of content.split("\n").entries()) {
      const { end } = trim(text, lines.span(first + offset));
      const length = words.trim().length;
      if (length > 0) add("code", { start: Math.max(end - length, block.start), end }, block);
    }
  }

  function addRow(line: number): void {
    const whole = lines.span(line);
    const indent = /^[\s>]*/.exec(text.slice(whole.start, whole.end))?.[0].length ?? 0;
    const row = trim(text, { start: whole.start + indent, end: whole.end });
    const cells = cellsOf(text, row);
    if (table.columns) add("row", row, table, { cells });
    else table.columns = cells.map(({ start, end }) => text.slice(start, end));
  }

  for (const [at, token] of tokens.entries()) {
    if (token.type === "list_item_open") items.push(undefined);
    if (token.type === "list_item_close") items.pop();
    if (!token.map) continue;
    const first = token.map[0] + 1;
    const block = lines.between(first, token.map[1]);
    if (token.type === "heading_open") addHeading(block, Number(token.tag.slice(1)), tokens[at + 1]?.content ?? "");
    if (token.type === "paragraph_open") addParagraph(block);
    if (token.type === "fence") addCode({ language: languageOf(token), ...block }, first + 1, token.content);
    if (token.type === "code_block") addCode({ language: "", ...block }, first, token.content);
    if (token.type === "table_open") table = block;
    if (token.type === "tr_open") addRow(first);
  }
  return statements;
}
