import { groupBy, memoize } from "../collections.ts";
import { findDate } from "../parse/dates.ts";
import { withoutDiagrams } from "../parse/diagrams.ts";
import { documentOf } from "../parse/document.ts";
import { inEnglish, readInEnglish } from "../parse/english.ts";
import { isInEarlierEntry } from "../parse/stamped-entries.ts";
import type { Block, Statement } from "../parse/statement.ts";
import type { PileFile } from "../pile/pile.ts";
import { isOfOneDay, isRetired } from "../pile/working-papers.ts";
import { nameOf } from "../tree/paths.ts";
import { fieldsIn } from "./fields.ts";
import { type Label, labelsIn, ticketOfFile } from "./labels.ts";
import { completedPlansIn, pathOf, recordsIn, routinesIn } from "./records.ts";
import { sectionOf } from "./sections.ts";
import { isImplied, type Standing, standingOf } from "./standing.ts";
import { DONE_WORDS, proseOf, type Status, statusIn } from "./status.ts";
import { activityAbove, featureAbove, featureIn, keyAbove, titlesAbove } from "./titles.ts";
import { type Topic, topicOf } from "./topic.ts";

/** A piece of work, and how one place says that it stands. */
export interface WorkItem extends Topic, Standing {
  statement: Statement;
  /** The words that name the work, as far as possible in English. */
  title: string;
  /** The same, as the file has them. */
  written: string;
  /** What stands above it, nearest first. */
  above: readonly string[];
  /** It names a fault, which only a fix or a removal closes. */
  isProblem: boolean;
  /** The ticket or phase that it is, as opposed to one that it mentions. */
  label: Label | undefined;
  /** The ticket or phase that it is a step of. */
  task: string | undefined;
  /** The terms of the feature that it is listed under. */
  owner: ReadonlySet<string>;
  date: string | undefined;
}

const MAX_LENGTH = 400;
const PLACEHOLDER = /^\[[^\]]*\](?:[ :–—-]+\[[^\]]*\])*$/;
const STATUS_LINE = /^\W*(?:overall |current )?status\W*:/i;
/** "Status: API complete" tells of a part. */
const WHOLLY_DONE = new RegExp(`:[^a-z]*(?:(?:fully|successfully|all) )?(?:$|${DONE_WORDS}|live|production)`, "i");
const MONTH_AND_YEAR =
  /\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}[-_ ](?:\d\d?[-_, ]{1,2})?20\d\d/i;
const SNAPSHOT_NAME =
  /20\d\d[-_]?\d\d|session|checkpoint|journal|archive|history|hand-?o(?:ff|ver)|summary|report|reflection|retrospective|[-_](?:analysis|discovery|findings)\.|_complet/i;
/** A fault that is a lack is mended by building the thing. */
const LACK = /^\W*(?:no|missing|lack of|needs?)\b[^(]*$|\bnot (?:yet )?(?:implemented|built)\b/i;
const BEFORE_A_SUBJECT =
  /^[^\p{L}]*(?:(?:completed?|finish(?:ed)?|implement(?:ed|ing)?|start|begin|proceed with|closed?|fix(?:ed)?|issue|pr|ticket) +)*\W*$/iu;
const NUMBERED_COLUMN = /^\W*(phase|step|stage|milestone|sprint)\W*$/i;

/** A note of one sitting or one finished job, which nobody means to keep up. */
export function isSnapshot({ role, path }: PileFile): boolean {
  return role === "log" || (role !== "instruction" && SNAPSHOT_NAME.test(nameOf(path)));
}

/** A note that has a month in its name tells how things stood then. */
function isOfOneMonth({ role, path }: PileFile): boolean {
  return role === "note" && MONTH_AND_YEAR.test(nameOf(path).replaceAll("_", "-"));
}

/** The day that a statement is of, by its own words or by the name of its file. */
export function dayOf({ date, file }: Statement): string | undefined {
  return date ?? findDate(nameOf(file.path))?.date;
}

/** A label is the subject when it opens the line, has a cell or brackets to itself, or is the line's only ticket. */
function subjectOf(text: string): Label | undefined {
  const [first, second] = labelsIn(text);
  if (!first) return undefined;
  const before = proseOf(text.slice(0, first.start)).replace(
    /^[^:]{0,20}(?:phase|status|focus|task|next[ \w]*) *:/i,
    "",
  );
  if (BEFORE_A_SUBJECT.test(before) || (!second && before.endsWith("("))) return first;
  const isAside = /\b(?:after|see|from|by|on|of|to|for|with|in|than|like) +(?:\w+ +)?\W?$/i.test(before);
  // A letter with digits, in the middle of a line, is as likely a product.
  const isProduct = /^[A-Z]\d/.test(text.slice(first.start));
  return !second && first.isTicket && !isAside && !isProduct ? first : undefined;
}

/** "Phase 1 complete → Phase 2 in progress" tells of two pieces of work. */
function partsOf(text: string): string[] {
  const starts = labelsIn(text).map(({ start }) => start);
  const parts = starts.map((start, at) => text.slice(start, starts[at + 1]));
  return parts.length > 1 && parts.every((part) => statusIn(part)) ? parts : [];
}

/** "Status: done" speaks of what stands above it, and a 4 in the column "Phase" is phase 4. */
function titleOf({ text, parent, headings, block }: Statement, { status }: Standing): string | undefined {
  if (STATUS_LINE.test(text) && labelsIn(text).length === 0) {
    if (status === "done" && !WHOLLY_DONE.test(text.split("\n")[0] ?? "")) return undefined;
    return (
      parent?.text ??
      headings.findLast(
        (heading) => /^\d+\. /.test(heading) || labelsIn(heading).length > 0 || featureIn(heading).size > 0,
      )
    );
  }
  const [, noun] = NUMBERED_COLUMN.exec(block.columns?.[0] ?? "") ?? [];
  return noun ? text.replace(/^[|* ]*(?=\d)/, `${noun} `) : text;
}

function asWritten(title: string, { text, parent, headings }: Statement): string {
  const source = [text, parent?.text ?? "", ...headings].find((one) => inEnglish(one) === title);
  return source ?? (inEnglish(text) === text ? title : text);
}

function itemsIn(statement: Statement, original: Statement, isInUse: boolean): WorkItem[] {
  const above = titlesAbove(statement);
  const standing = standingOf(statement, above, isInUse);
  if (!standing) return [];
  // What stands under "Test the export" is a thing to test.
  const purpose = standing.status === "open" && statement.parent ? topicOf(statement.parent.text).activity : undefined;
  const item = (title: string, status: Status): WorkItem => {
    const topic = topicOf(title);
    return {
      statement,
      title,
      written: asWritten(title, original),
      above,
      status,
      basis: standing.basis,
      depth: standing.depth,
      section: standing.section,
      isProblem: standing.section === "problem" && standing.basis !== "box" && !LACK.test(title),
      label: subjectOf(title),
      task: ticketOfFile(statement.file) ?? keyAbove(above),
      owner: featureAbove(above),
      date: dayOf(statement),
      ...topic,
      activity: purpose === "test" || purpose === "watch" ? purpose : (topic.activity ?? activityAbove(above)),
    };
  };
  const parts = partsOf(statement.text);
  if (parts.length > 0) return parts.map((part) => item(part, statusIn(part) ?? "unsure"));
  const title = titleOf(statement, standing);
  return title && !PLACEHOLDER.test(title) ? [item(title, standing.status)] : [];
}

/** What was open on an earlier day is history. A state file speaks of today in its newest part only. */
function isOfToday({ statement, date }: WorkItem, newest: string, repeated: Set<string>): boolean {
  const { file, headings } = statement;
  if (isSnapshot(file) || isOfOneDay(file) || isRetired(file) || isInEarlierEntry(statement)) return false;
  if (isOfOneMonth(file) || repeated.has(headings.join("\n"))) return false;
  return date === undefined || (file.role === "state" && date >= newest);
}

/** A file that has one section over and over is a journal, with an entry for each sitting. */
function repeatedSections(statements: readonly Statement[]): Set<string> {
  const headings = statements.filter(({ kind }) => kind === "heading");
  const byPath = groupBy(headings, (heading) => pathOf(heading).join("\n"));
  // Each finished entry of a journal may also close with the steps that were next at the time.
  const closing = headings.filter(
    (heading) =>
      sectionOf(heading.text) === "open" && heading.headings.slice(1).some((title) => statusIn(title) === "done"),
  );
  const byTitle = groupBy(closing, ({ text }) => text);
  return new Set([
    ...[...byPath].filter(([, same]) => same.length > 2).map(([path]) => path),
    ...[...byTitle.values()]
      .filter((same) => same.length > 1)
      .flatMap((same) => same.map((one) => pathOf(one).join("\n"))),
  ]);
}

/** A line of a diagram or a list of commands, with a remark such as "# not implemented yet". */
function isRemarkedOpen({ text, block }: Statement): boolean {
  const [, remark = ""] = /\S +(#.*)/.exec(text) ?? [];
  return remark !== "" && /^(?:|text|bash|sh)$/.test(block.language ?? "") && statusIn(remark) === "open";
}

/** A heading under "Recent changes" is no finished work while a step right under it is marked as open. */
function withoutUnfinished(items: readonly WorkItem[]): WorkItem[] {
  const steps = items.filter((item) => item.status === "open" && !isImplied(item));
  const unfinished = new Set(steps.map(({ statement }) => statement.headings.join("\n")));
  return items.filter(
    ({ status, basis, statement }) =>
      status !== "done" ||
      basis !== "list" ||
      statement.kind !== "heading" ||
      !unfinished.has(pathOf(statement).join("\n")),
  );
}

/** Among open work, a bare title over ticked steps, or over a status of its own, only groups them. */
function withoutGroups(items: readonly WorkItem[]): WorkItem[] {
  const done = items.filter(({ status }) => status === "done").map(({ statement }) => statement);
  const parents = new Set(done.map(({ parent }) => parent));
  const sections = new Set(done.map(({ headings }) => headings.join("\n")));
  const isGroup = (statement: Statement): boolean =>
    statement.kind === "heading" ? sections.has(pathOf(statement).join("\n")) : parents.has(statement);
  return items.filter((item) => item.status !== "open" || !isImplied(item) || !isGroup(item.statement));
}

/** The task in hand may have its status on a line of its own below it. */
function closedSections(statements: readonly Statement[]): Set<string> {
  const closing = statements.filter(
    ({ kind, text }) =>
      kind === "sentence" && STATUS_LINE.test(text) && statusIn(text) === "done" && WHOLLY_DONE.test(text),
  );
  return new Set(closing.map(({ headings }) => headings.join("\n")));
}

const BARE_VERDICT = new RegExp(`^\\W*(?:${DONE_WORDS})\\W*$`, "i");

/** The items that end in a verdict of their own: "Add coupons. (Done)" */
function closedItems(statements: readonly Statement[]): Set<Block> {
  return new Set(
    statements.flatMap(({ kind, text, block }) => (kind === "item" && BARE_VERDICT.test(text) ? block : [])),
  );
}

export const workItemsOf = memoize((file: PileFile): WorkItem[] => {
  if (file.isProcedure) return [];
  const written = withoutDiagrams(documentOf(file).statements);
  const statements = readInEnglish(written);
  const originals = new Map(statements.map((statement, at) => [statement, written[at] ?? statement]));
  const originalOf = (statement: Statement): Statement => originals.get(statement) ?? statement;
  const ticked = new Set(statements.filter(({ checked }) => checked).map(({ headings }) => headings));
  const isField = fieldsIn(statements);
  const items = statements.flatMap((statement, at) => {
    const isSequel = statement.kind === "item" && statements[at - 1]?.block === statement.block;
    const isCode = statement.kind === "code" && !isRemarkedOpen(statement);
    if (isCode || isField(statement) || PLACEHOLDER.test(statement.text) || statement.text.length > MAX_LENGTH)
      return [];
    return isSequel && !statusIn(statement.text)
      ? []
      : itemsIn(statement, originalOf(statement), ticked.has(statement.headings));
  });
  const newest = statements.reduce((latest, { date = "" }) => (date > latest ? date : latest), "");
  const repeated = repeatedSections(statements);
  const isRecorded = recordsIn(statements);
  const isRoutine = routinesIn(statements);
  const isInCompletedPlan = completedPlansIn(statements);
  const closed = closedSections(statements);
  const withVerdict = closedItems(statements);
  const isClosed = ({ section, statement }: WorkItem): boolean =>
    withVerdict.has(statement.block) ||
    (section === "focus" && statement.kind === "sentence" && closed.has(statement.headings.join("\n")));
  // An empty box still calls for work in a plan that is marked as completed.
  const isNoTask = (item: WorkItem): boolean =>
    isRecorded(item.statement) ||
    isRoutine(item.statement) ||
    (isImplied(item) && (isInCompletedPlan(item.statement) || isClosed(item)));
  return withoutGroups(withoutUnfinished(items))
    .filter((item) => item.status !== "open" || (isOfToday(item, newest, repeated) && !isNoTask(item)))
    .map((item) => ({ ...item, statement: originalOf(item.statement) }));
});
