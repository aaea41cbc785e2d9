import { memoize, unique } from "../collections.ts";
import { findDate } from "../parse/dates.ts";
import { inEnglish } from "../parse/english.ts";
import { codeSpans } from "../parse/inline.ts";
import { isOtherLanguage } from "../parse/language.ts";
import { isAccount, parentsOf, type Statement } from "../parse/statement.ts";
import { isDecisionRecord, isWorkingPaper } from "../pile/working-papers.ts";
import { memoizeText } from "../text/memoize-text.ts";
import { contains, replaceSpans, type Span, shift } from "../text/span.ts";
import { isInExample } from "./example-passages.ts";
import {
  ABOVE,
  AFTER,
  BEFORE,
  type Cues,
  DONE_ON,
  DOUBTS,
  type Doubt,
  KEPT_OUT,
  LEFT_OPEN,
  OTHER_CLAUSE,
  PAST_TENSE,
  RELEASE_LINE,
  ROUTINE,
  SIGHTING,
  TELLS_OF_END,
} from "./existence-cues.ts";

export type { Doubt };

/** A cue further away than this is about something else. */
const REACH = 240;
const BESIDE = 60;
const CLAUSE_BREAK = /[;|]|\s[-–—]+\s|—|,\s+(?:but|so|then|while|whereas|use)\s|(?<!["'])\bsee\s/gi;
const LABEL_END = /[:：|。→]|\s[-–—]\s/;
const REMARK_START = /[:：|。→(（,、]|\s[-–—]\s/;
const ASIDE = /\([^()]*\)/g;
const STRIKE_OPENS = /(?<![^\s(*|_>])~~(?![\s~])(?!.*~~)/s;
/** "Never commit without X" calls for X. */
const DOUBLE_DENIAL = /\b(?:never|do not|don't)\b[^,.]{1,60}? without\b/i;

/** A list that is led by a pattern of folders, as `features/{name}/`, by another checkout or by a folder at home, is not of this project's root. */
const ELSEWHERE =
  /\/(?:\{\w{1,30}\}|<[\w-]{1,30}>)\/`|(?:owned by|lives? in|repo\w*) +`\.\.\/|\(`(?:~|\/home|\/Users)\/|\b(?:in|under) `~\/\.[^`]{1,80}`:$/;
const LEADS_EXAMPLE = /^\W*(?:adding|creating)\b.*\((?:e\.g|for example)[^()]*\) *:$/i;
/** "Create in `src/ui/`:" leads what is to be made there. */
const LEADS_WORK = /^\W*(?:create|build|implement)(?: these| the following)?(?: \w+)? (?:in|under) +x+ *:$/i;
/** Such a label holds for every clause after it. */
const OF_EXAMPLES = /^\W*examples\W{0,2}:/i;
/** A mark in a row's first cell holds for the whole row. */
const PLANNED_ROW = /^\|[^|]{0,80}\((?:planned|future|proposed|todo)\)/i;

/** A form's blank that nobody filled in: "[Step 4: run the migrations]". */
const UNFILLED = /^\[\p{L}[^[\]]* [^[\]]*\]$/u;

/** With no other code span between the name and the mark. */
const PLANNED_MARK = /^`?[^`;]*[[(](?:planned|future|proposed|todo|to be created|not yet \w+)[\])]/i;

const codeSpansOf = memoize(({ text }: Statement) => codeSpans(text));

/** The text with no cue left in its code spans, and no markup. Offsets still hold. */
const wordingOf = memoize((statement: Statement): string =>
  replaceSpans(statement.text, codeSpansOf(statement), (words) => "x".repeat(words.length)).replace(/[`*\n]/g, " "),
);

function lastClause(text: string): string {
  const clauses = text.replace(ASIDE, " ").split(CLAUSE_BREAK);
  return (clauses.at(-1) ?? "").replace(DOUBLE_DENIAL, " ").replace(/ +/g, " ");
}

function doubtsIn(cues: Cues, text: string): Doubt[] {
  return DOUBTS.filter((doubt) => cues[doubt].test(text));
}

const titleDoubts = memoizeText((title) =>
  // The glossary has the titles of plans and of finished work, and the cues those of examples.
  unique([title, inEnglish(title)]).flatMap((words) => doubtsIn(ABOVE, words)),
);

/** The comment that stands nearest above a line of code, within its paragraph of the block. */
export function commentAbove({ file, block, start }: Statement): string {
  const lines = file.text.slice(Math.max(block.start, start - REACH), start).split("\n");
  const line = lines.slice(0, -1).findLast((text) => /^\s*(?:#|\/\/|$)/.test(text));
  return line?.replace(/^\s*(?:#+|\/\/)/, "") ?? "";
}

/** In a note, a name whose clause goes on in the past tense belongs to the story of what happened. */
function isNarrated({ file, kind }: Statement, after: string): boolean {
  if (file.role === "instruction" || (kind !== "sentence" && kind !== "item")) return false;
  return PAST_TENSE.test(after.replace(ASIDE, " ").split(OTHER_CLAUSE, 1)[0] ?? "");
}

function isSighting({ file, block, start }: Statement): boolean {
  if (file.role === "instruction") return false;
  const before = file.text.slice(Math.max(block.start, start - 4 * REACH), start);
  const lineStart = start - before.length + before.lastIndexOf("\n") + 1;
  return SIGHTING.test(file.text.slice(lineStart, lineStart + 40));
}

function isKeptOut({ kind, file, block, start }: Statement): boolean {
  return kind === "item" && start > block.start && KEPT_OUT.test(file.text.slice(block.start, start));
}

/** The context of a decision record is how things were before the decision. */
function isBackground({ file, headings }: Statement): boolean {
  return isDecisionRecord(file) && headings.some((title) => /^\W*(?:context|background|problem)\b/i.test(title));
}

/** A line through the text may begin some sentences earlier. */
function isStruck({ file, block, kind, start }: Statement, span: Span): boolean {
  const from = kind === "row" || kind === "code" ? start : block.start;
  return STRIKE_OPENS.test(file.text.slice(Math.max(from, span.start - 4 * REACH), span.start));
}

function ownDoubts(statement: Statement, span: Span): Doubt[] {
  const text = wordingOf(statement);
  const within = shift(span, -statement.start);
  const { start, end } = codeSpansOf(statement).find((code) => contains(code, within)) ?? within;
  const name = statement.text.slice(start, end).replace(/^[\s\S]*?(\.\w+)?$/, "x$1");
  const before = text.slice(Math.max(start - REACH, 0), start);
  const after = text.slice(end, end + REACH).split(";", 1)[0] ?? "";
  return [
    ...(isStruck(statement, span) || isNarrated(statement, after) ? (["past"] as const) : []),
    ...(isInExample(statement.file, span) ? (["example"] as const) : []),
    ...doubtsIn(BEFORE, lastClause(before) + name),
    ...doubtsIn(AFTER, after),
  ];
}

/** In a note, such a line opens the record of a day's work. In an instruction it only says since when a rule holds. */
const leadsRecord = memoize((lead: Statement): boolean => {
  const text = wordingOf(lead).trim().slice(-REACH);
  const found = lead.file.role !== "instruction" && text.endsWith(":") ? findDate(text) : undefined;
  return found !== undefined && DONE_ON.test(text.slice(0, found.start));
});

/** A sentence that ends in a colon runs on into what follows it. A short one is a label, as a heading is. */
const doubtsFrom = memoize((introduction: Statement): Doubt[] => {
  const text = wordingOf(introduction).trim().slice(-REACH);
  const paragraph = introduction.file.text.slice(
    Math.max(introduction.block.start, introduction.end - 2 * REACH),
    introduction.end,
  );
  const isLabel = text.split(/\s+/).length <= 6;
  return [
    ...(ELSEWHERE.test(paragraph) ? (["optional"] as const) : []),
    ...(LEADS_EXAMPLE.test(text) ? (["example"] as const) : []),
    ...(LEADS_WORK.test(text) ? (["planned"] as const) : []),
    ...(isLabel ? titleDoubts(text) : []),
    ...(text.endsWith(":") ? doubtsIn(BEFORE, `${lastClause(text)} x`) : []),
  ];
});

const contextDoubts = memoize((statement: Statement): Doubt[] => {
  const { kind, headings, lead, checked, file } = statement;
  const parents = parentsOf(statement);
  const boxes = [checked, ...parents.map((parent) => parent.checked)];
  const isOpenTask = boxes.includes(false) && !headings.some((heading) => ROUTINE.test(heading));
  const isRecord = lead && leadsRecord(lead) && ![statement, ...parents].some(({ text }) => LEFT_OPEN.test(text));
  // A file's title names its topic, and seldom limits it.
  const titles = headings.length > 1 ? headings.slice(1) : headings;
  const isTicked = boxes.includes(true) || (file.role === "state" && statement.text.startsWith("✅"));
  const isPast = isAccount(statement) || isRecord || isSighting(statement) || isTicked || isBackground(statement);
  return [
    ...(isPast || RELEASE_LINE.test(statement.text) ? (["past"] as const) : []),
    ...(isWorkingPaper(file) || isOpenTask || PLANNED_ROW.test(statement.text) ? (["planned"] as const) : []),
    ...(isKeptOut(statement) ? (["made"] as const) : []),
    ...(kind !== "code" && [UNFILLED, OF_EXAMPLES].some((cue) => cue.test(statement.text))
      ? (["example"] as const)
      : []),
    ...[...parents, ...(lead ? [lead] : [])].flatMap(doubtsFrom),
    ...titles.flatMap((title) => titleDoubts(title.replace(/`[^`]*`/g, "x"))),
    ...(kind === "code" ? titleDoubts(commentAbove(statement)) : []),
  ];
});

function columnDoubts(statement: Statement, span: Span): Doubt[] {
  const column = statement.cells?.findIndex((cell) => contains(cell, span)) ?? -1;
  const title = statement.block.columns?.[column] ?? "";
  return RELEASE_LINE.test(title) ? ["past"] : titleDoubts(title);
}

/**
 * The weightiest reason why the name at this span of the file may not exist today, from its clause, column, lead,
 * parents and headings.
 */
export function cueAbout(statement: Statement, span: Span, disregarded?: Doubt): Doubt | undefined {
  const doubts = [...contextDoubts(statement), ...columnDoubts(statement, span), ...ownDoubts(statement, span)];
  return DOUBTS.find((doubt) => doubt !== disregarded && doubts.includes(doubt));
}

/** Whether only a word such as "legacy" or "new" casts doubt on the name, in a statement that tells of nothing's end. */
export function hasOnlySoftCue(statement: Statement, span: Span): boolean {
  const own = ownDoubts(statement, span);
  if (own.length === 0 || own.some((doubt) => doubt === "negated" || doubt === "optional" || doubt === "example"))
    return false;
  // What is to be made is the thing that goes into it, and not the place.
  const before = statement.text.slice(0, span.start - statement.start).slice(-12);
  if (!own.includes("past") && !/ (?:in|under) \W*$/.test(before)) return false;
  const around = [...contextDoubts(statement), ...columnDoubts(statement, span)];
  return around.length === 0 && !TELLS_OF_END.test(wordingOf(statement));
}

/** Whether the words right beside the name, with no other name between, say that it goes or has gone. */
export function tellsOfItsEnd(statement: Statement, span: Span): boolean {
  const { start, end } = shift(span, -statement.start);
  const before = statement.text.slice(Math.max(start - BESIDE, 0), start).replace(/[`*[]+$/, "");
  const after = statement.text.slice(end, end + BESIDE).replace(/^[`*]+/, "");
  const isInList = /`,? ?(?:and |or )?$/.test(before) || /^,? ?(?:and |or )?`/.test(after);
  // What follows "now" is the new place.
  if (/\bnow\b/.test(before)) return false;
  if (isInList) return ownDoubts(statement, span).includes("past");
  return TELLS_OF_END.test(`${before.split("`").at(-1)} ${after.split("`")[0]}`);
}

/** Whether the name is part of a clause that the cues cannot read. A label before it or a remark after it is no such clause. */
export function isUnread(statement: Statement, span: Span): boolean {
  if (statement.kind === "code" || statement.kind === "heading") return false;
  const text = wordingOf(statement);
  const { start, end } = shift(span, -statement.start);
  const before = text
    .slice(Math.max(start - REACH, 0), start)
    .split(LABEL_END)
    .at(-1);
  return isOtherLanguage(`${before} ${text.slice(end, end + REACH).split(REMARK_START, 1)[0]}`);
}

/** The same, where a clause in another language may hold any cue, and so needs the proof that an example does. */
export function doubtAbout(statement: Statement, span: Span, disregarded?: Doubt): Doubt | undefined {
  return cueAbout(statement, span, disregarded) ?? (isUnread(statement, span) ? "example" : undefined);
}

/** Whether the words after the name say outright that it is yet to come, as "[planned]" does. */
export function isMarkedAsPlanned(statement: Statement, span: Span): boolean {
  const end = span.end - statement.start;
  return PLANNED_MARK.test(statement.text.slice(end, end + REACH));
}

/** Whether the text takes the name at this span of the file to exist now. */
export function speaksOfWhatExists(statement: Statement, span: Span): boolean {
  return doubtAbout(statement, span) === undefined;
}
