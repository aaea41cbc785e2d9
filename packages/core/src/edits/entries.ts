import type { Cite } from "../checks/check.ts";
import { groupBy, memoize } from "../collections.ts";
import { documentOf } from "../parse/document.ts";
import { isAccount, parentsOf, type Statement } from "../parse/statement.ts";
import type { PileFile } from "../pile/pile.ts";
import { contains, type Span } from "../text/span.ts";
import type { FileChange } from "./plan.ts";

/** What stands or falls as one: a list item with all that is nested in it, a paragraph, a table or a code block. */
export interface Entry extends Span {
  file: PileFile;
  statements: [Statement, ...Statement[]];
}

function entryOf(statements: Entry["statements"]): Entry {
  const [{ file, block }] = statements;
  return { file, statements, start: block.start, end: (statements.at(-1)?.block ?? block).end };
}

/** In order, with each heading as an entry of its own. */
export const entriesOf = memoize((file: PileFile): Entry[] => {
  const groups = groupBy(documentOf(file).statements, (one) => (parentsOf(one).at(-1) ?? one).block);
  return [...groups.values()].map(entryOf);
});

export function statementAt({ file, span }: Pick<Cite, "file" | "span">): Statement | undefined {
  return documentOf(file).statements.find(({ start, end }) => start <= span.start && span.start < end);
}

/** Takes out whole lines, and a blank one with them where two would meet. */
export function droppingLines(file: FileChange["file"], { start, end }: Span): FileChange {
  const { text } = file;
  const next = Math.min(end + 1, text.length);
  const followsBlank = start === 0 || text.slice(start - 2, start) === "\n\n";
  if (followsBlank && text[next] === "\n") return { file, start, end: next + 1, text: "" };
  return { file, start: followsBlank && next === text.length ? Math.max(start - 1, 0) : start, end: next, text: "" };
}

/** Undefined where it cannot go alone: a heading, or an item that others are nested in. */
export function droppingStatement(statement: Statement): FileChange | undefined {
  const { file, kind, block } = statement;
  const { statements, lines, comments } = documentOf(file);
  if (kind === "heading") return undefined;
  if (kind === "row" || kind === "code") return droppingLines(file, lines.span(lines.lineAt(statement.start)));
  const siblings = statements.filter((other) => other.block === block);
  const [previous, next] = [siblings[siblings.indexOf(statement) - 1], siblings[siblings.indexOf(statement) + 1]];
  const span = next
    ? { start: statement.start, end: next.start }
    : previous && { start: previous.end, end: statement.end };
  if (comments.some((comment) => contains(span ?? block, comment))) return undefined;
  if (span) return { file, ...span, text: "" };
  return statements.some(({ parent }) => parent === statement) ? undefined : droppingLines(file, block);
}

export function placeOf({ file, span }: Pick<Cite, "file" | "span">): string {
  return `${file.path}:${documentOf(file).lines.lineAt(span.start)}`;
}

/** A log is true of its day, and is not rewritten. */
export function dropping(cite: Cite): FileChange | undefined {
  const statement = statementAt(cite);
  return statement && !isAccount(statement) ? droppingStatement(statement) : undefined;
}
