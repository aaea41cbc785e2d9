import type { Facts } from "../../checks/check.ts";
import { memoize } from "../../collections.ts";
import { isAccount, type Statement } from "../../parse/statement.ts";
import { type PileFile, speaksForProject } from "../../pile/pile.ts";
import type { Span } from "../../text/span.ts";
import { nameOf } from "../../tree/paths.ts";

/** Words of a statement, at their place in its file. */
export interface Mention {
  statement: Statement;
  span: Span;
}

/** A note that is kept as a record, or as a plan, says so in its name. */
const OTHER_TIME =
  /(?:^|[\W_])(?:histor\w+|archived?|research|plans?|roadmap|proposal|sessions?|changelog|legacy|deprecated)(?:[\W_]|$)/i;

const speaksOfToday = memoize((file: PileFile): boolean => {
  const name = nameOf(file.path);
  return speaksForProject(file) && (/^(?:CLAUDE|AGENTS|GEMINI)\./.test(name) || !OTHER_TIME.test(name));
});

function isOfToday(statement: Statement): boolean {
  const { file, headings } = statement;
  return speaksOfToday(file) && !isAccount(statement) && !headings.some((title) => /no longer/i.test(title));
}

/** What the pile says of this project as it is today. */
export const statementsOfToday = memoize(({ statements }: Facts): Statement[] => statements.filter(isOfToday));

/** What stands before and after the words in their statement. */
export function wordsAround({ statement: { text, start }, span }: Mention): [before: string, after: string] {
  const [from, to] = [span.start - start, span.end - start];
  return [text.slice(Math.max(from - 300, 0), from), text.slice(to, to + 300)];
}

/** The nearest heading, the lead and the parent: what says what a statement is about. */
export function topicOf({ headings, lead, parent, block }: Statement): string {
  return [headings.at(-1), lead?.text, parent?.text, block.columns?.[0]].filter(Boolean).join("\n");
}

/** The same for the statements under one heading. */
export function sectionOf({ file, headings }: Statement): string {
  return [file.path, ...headings].join("\n");
}

/** A line of a tree or of a box, where the rest of a code block holds commands and samples. */
export function isDrawn({ kind, text }: Statement): boolean {
  return kind === "code" && /^[│├└]/.test(text);
}
