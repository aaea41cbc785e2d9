import type { Statement } from "../parse/statement.ts";

const THIS_SITTING = /\b(?:this|that) (?:session|sitting|conversation)\b/i;
const LEFT_UNDONE =
  /(?:\bnot|n't) (?:\w+ )?(?:done|implemented|finished|completed|started|addressed|get to)\b|\b(?:left (?:undone|out|open|over)|unfinished|deferred|skipped)\b/i;
const REPORT = /\b(?:verification|completion|test|review|audit) report\W*$/i;

export function pathOf({ kind, headings, text }: Statement): string[] {
  return kind === "heading" ? [...headings, text] : headings;
}

function opensRecord({ kind, text, headings }: Statement): boolean {
  if (kind === "heading" && headings.length === 0 && REPORT.test(text)) return true;
  return (kind === "heading" || kind === "sentence") && THIS_SITTING.test(text) && LEFT_UNDONE.test(text);
}

/** Tells what stands in a note's record of what one sitting left undone, which stays true after the work is done. */
export function recordsIn(statements: readonly Statement[]): (statement: Statement) => boolean {
  const openers = statements.filter((one) => one.file.role === "note" && opensRecord(one));
  return ({ start, headings }) =>
    openers.some((opener) => opener.start <= start && pathOf(opener).every((title, at) => headings[at] === title));
}
