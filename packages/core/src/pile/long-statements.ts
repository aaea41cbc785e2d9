import { documentOf } from "../parse/document.ts";
import { MAX_STATEMENT_LENGTH } from "../parse/statement.ts";
import type { Skipped } from "../report/types.ts";
import type { PileFile } from "./pile.ts";

/** One entry for a file that has statements too long to be read for claims. */
export function longStatements(file: PileFile): Skipped[] {
  const { statements, lines } = documentOf(file);
  const [first, ...others] = statements.filter(({ text }) => text.length > MAX_STATEMENT_LENGTH);
  if (!first) return [];
  const more = others.length > 0 ? `, and ${others.length} more like it` : "";
  const why = `a sentence, row or line of code is longer than ${MAX_STATEMENT_LENGTH} characters`;
  return [{ what: `line ${lines.lineAt(first.start)} of ${file.path}${more}`, why }];
}
