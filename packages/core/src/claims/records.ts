import { memoize } from "../collections.ts";
import { findDate } from "../parse/dates.ts";
import { withoutCode } from "../parse/inline.ts";
import { isInEarlierEntry } from "../parse/stamped-entries.ts";
import type { Statement } from "../parse/statement.ts";
import { isMainInstruction } from "../pile/traits.ts";
import { isDecisionRecord, isRetired, isTaskList, isTicketRecord } from "../pile/working-papers.ts";

/** A state file of this size is no longer rewritten, but added to. Nor are main instructions of twice that. */
const DIARY_BYTES = 20_000;
/** A stamp further from the statement than this is about something else. */
const REACH = 400;

const MONTH_AND_YEAR = /\p{L}{3,9} (?:\d\d?, )?20\d\d(?![\w-])/u;
/** A date after one of these says since when a thing holds. */
const STILL_HOLDS = /\b(?:updated(?!\))|current|as of|since|verified|reviewed)\b/i;
/** Either number may be the day, and it is a date all the same. */
const SOME_DAY = /\b\d\d?\/\d\d?\/20\d\d\b/;
const COMMIT = /\bcommit\W{1,3}[\da-f]{7,40}\b/i;
const CITED_COMMIT = /\(`((?=[a-f]*\d)(?=\d*[a-f])[\da-f]{7,12})`/g;

/** "Day 7" and "Session 12", also in Spanish, Portuguese, French, German, Russian and Ukrainian. */
const SITTING = /(?:^|[ (])(?:day|session|d[ií]a|sesión|sessão|jour|sitzung|день|сессия|сесія) #?\d{1,3}(?![\d.])/i;

function namesSitting(title: string): boolean {
  return SITTING.test(title);
}

function isStamped(text: string): boolean {
  return (findDate(text) !== undefined || SOME_DAY.test(text) || COMMIT.test(text)) && !STILL_HOLDS.test(text);
}

export function paragraphAround({ file, block, kind, start, end, text }: Statement): string {
  if (kind === "row" || kind === "code") return text;
  return file.text.slice(Math.max(block.start, start - REACH), Math.min(block.end, end + REACH));
}

/**
 * Whether it stands among the records of work that notes gather. What such a line names was there on its day, and its
 * owner would seldom rewrite it.
 */
export const readsAsRecord = memoize((statement: Statement): boolean => {
  const { file, headings, lead, parent } = statement;
  if ((file.loading !== "start" && isRetired(file)) || isTicketRecord(file)) return true;
  if (isTaskList(file) || isDecisionRecord(file)) return true;
  if (isMainInstruction(file) && file.bytes <= DIARY_BYTES * 2) return false;
  if (isInEarlierEntry(statement) || (file.role !== "instruction" && headings.some(namesSitting))) return true;
  if (file.role === "state" && file.bytes > DIARY_BYTES) return true;
  // A date in a file's name is no stamp.
  const near = [paragraphAround(statement), lead?.text ?? "", parent?.text ?? ""].map((text) =>
    text.replace(CITED_COMMIT, "(commit $1").replace(/`[^`]*`|\]\([^)]*\)/g, ""),
  );
  return (
    near.some(isStamped) || headings.slice(1).some((title) => MONTH_AND_YEAR.test(title) && !STILL_HOLDS.test(title))
  );
});

/** With no code span left in it, a sentence that has one of these tells what happened or might, and not how things are. */
const STORY =
  /\b(?:was|were|had|did|used to|once did|originally|would|deleted|deprecated|retir(?:ed|ing)|superseded|(?:promoted|renamed|moved|extracted) from)\b|(?<![\w&])#\d{2,6}\b/i;

export function tellsStory({ kind, text }: Statement): boolean {
  return (kind === "sentence" || kind === "item") && STORY.test(withoutCode(text));
}

/** A paragraph of this length explains, and on the way cites what lies in other projects and in the past. */
const ESSAY_LENGTH = 600;

export function isInEssay({ kind, block, text }: Statement): boolean {
  return kind !== "code" && (kind === "row" ? text.length : block.end - block.start) > ESSAY_LENGTH;
}
