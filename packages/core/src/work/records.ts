import type { Statement } from "../parse/statement.ts";
import { statusIn } from "./status.ts";

const THIS_SITTING = /\b(?:this|that) (?:session|sitting|conversation)\b/i;
const LEFT_UNDONE =
  /(?:\bnot|n't) (?:\w+ )?(?:done|implemented|finished|completed|started|addressed|get to)\b|\b(?:left (?:undone|out|open|over)|unfinished|deferred|skipped)\b/i;
const REPORT = /\b(?:verification|completion|test|review|audit) report\W*$/i;

const COMPLETED = /^\W*status\W*:\W*(?:fully )?(?:completed?|done|finished|shipped)\W*(?:$|\d|on )/i;
const PLAN = /\bplan(?:ned)?\b|\bgoals?\b|\bto be (?:built|done|implemented)/i;
const BEYOND = /\b(?:next|future|later|follow|remaining)/i;

export function pathOf({ kind, headings, text }: Statement): string[] {
  return kind === "heading" ? [...headings, text] : headings;
}

function isUnder(opener: Statement, { start, headings }: Statement): boolean {
  return opener.start <= start && pathOf(opener).every((title, at) => headings[at] === title);
}

function opensRecord({ kind, text, headings }: Statement): boolean {
  if (kind === "heading" && headings.length === 0 && REPORT.test(text)) return true;
  return (kind === "heading" || kind === "sentence") && THIS_SITTING.test(text) && LEFT_UNDONE.test(text);
}

/** Tells what stands in a note's record of what one sitting left undone, which stays true after the work is done. */
export function recordsIn(statements: readonly Statement[]): (statement: Statement) => boolean {
  const openers = statements.filter((one) => one.file.role === "note" && opensRecord(one));
  return (statement) => openers.some((opener) => isUnder(opener, statement));
}

const EACH_TIME =
  /^\W*(?:for (?:each|every) new|when(?:ever)? (?:adding|creating|building|implementing) (?:an? )?new) /i;

/** Tells what stands under a checklist whose opening words say that it is gone through for each new thing. */
export function routinesIn(statements: readonly Statement[]): (statement: Statement) => boolean {
  const openers = statements.filter(
    ({ kind, text, headings }) =>
      kind === "sentence" && /check ?list/i.test(headings.at(-1) ?? "") && EACH_TIME.test(text),
  );
  return (statement) => openers.some((opener) => isUnder(opener, statement));
}

/**
 * Tells what stands in the plan of an entry that is marked as completed, and so is what the entry did. The status of a
 * whole file is that of its latest work, and closes nothing.
 */
export function completedPlansIn(statements: readonly Statement[]): (statement: Statement) => boolean {
  const marks = statements.filter(({ kind, text, parent }) =>
    kind === "heading" ? /complete|done/i.test(text) && statusIn(text) === "done" : !parent && COMPLETED.test(text),
  );
  const entries = new Set(marks.map((mark) => pathOf(mark).join("\n")));
  return ({ headings }) =>
    headings.some(
      (title, at) => at > 1 && PLAN.test(title) && !BEYOND.test(title) && entries.has(headings.slice(0, at).join("\n")),
    );
}
