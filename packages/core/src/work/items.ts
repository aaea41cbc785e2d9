import { groupBy, memoize } from "../collections.ts";
import { findDate } from "../parse/dates.ts";
import { documentOf } from "../parse/document.ts";
import { parentsOf, type Statement } from "../parse/statement.ts";
import type { PileFile } from "../pile/pile.ts";
import { stemSet, termsOf } from "../similarity/terms.ts";
import { nameOf } from "../tree/paths.ts";
import { type Label, labelsIn } from "./labels.ts";
import { proseOf, type Section, type Status, sectionOf, statusIn } from "./status.ts";
import { isTelling, type Topic, topicOf } from "./topic.ts";

/** A piece of work, and how one place says that it stands. */
export interface WorkItem extends Topic {
  statement: Statement;
  /** The words that name the work. */
  title: string;
  status: Status;
  /** It names a fault, which only a fix or a removal closes. */
  isProblem: boolean;
  /** The ticket or phase that it is, as opposed to one that it mentions. */
  label: Label | undefined;
  /** Its own words or box give its status, and not only the heading above it. */
  isStated: boolean;
  /** The terms of the feature that it is listed under. */
  owner: Set<string>;
  date: string | undefined;
}

const MAX_LENGTH = 400;
const PLACEHOLDER = /^\[[^\]]*\]$/;
const STATUS_LINE = /^\W*(?:overall |current )?status\W*:/i;
const SNAPSHOT_NAME =
  /20\d\d[-_]?\d\d|session|checkpoint|journal|archive|history|handoff|summary|report|reflection|_complete/i;
const CHECKLIST_NAME = /checklist|template|guide|convention|workflow|playbook|runbook/i;

/** Headings that sort work by urgency or state, and so name no feature. */
const SORTING = stemSet(`
  status current recent latest task priority high medium low critical immediate short long term feature functionality next
  step phase work change major minor progress key milestone goal technical implementation implement general other item issue
  tracking summary overview detail note`);
/** Under "Done", this tells how something else works. Under "Open", it tells what has happened since. */
const NARRATING = /^\W*(?:references|uses|calls|requires|depends|planned|decided)\b|\bnow +\w+(?:ed|s)\b/i;
/** A line that describes the item above it. */
const ATTRIBUTE =
  /^\W*(?:impact|workaround|cause|solution|mitigation|priority|risk|effort|severity|category|files?|\w+ (?:date|details))\W*:/i;
/** What is listed under these words was written down, and not done. */
const PLANNING =
  /\b(?:created|added|wrote|drafted)\b.{0,40}\b(?:tasks|tickets|plan)\b|\b(?:planning|research)\b|\bdocumentation updated/i;
/** A verdict on the whole line stands at one of its ends. */
const AT_AN_END = /^\W{0,3}(?:✅|~~)|(?:✅|\b(?:done|completed?|fixed|shipped|merged))\W*(?:on +)?[\d\W]*$/iu;
const FOCUS = /\bcurrent (?:work )?(?:focus|goals?|work|sprint)\b/i;
const TO_MAKE = /^\W*(?:implement|add|creat|build|integrat|fix|migrat)(?:e|ing)? /i;
const CURRENT_PHASE = /^\W*current (?:phase|milestone|sprint)\W*(?:phase|milestone|sprint) \d/i;
/** A fault that is a lack is mended by building the thing. */
const LACK = /^\W*(?:no|missing|lack of|needs?)\b[^(]*$|\bnot (?:yet )?(?:implemented|built)\b/i;

/** A note of one sitting or one finished job, which nobody means to keep up. */
export function isSnapshot({ role, path }: PileFile): boolean {
  return role === "log" || (role !== "instruction" && SNAPSHOT_NAME.test(nameOf(path)));
}

/** The day that a statement is of, by its own words or by the name of its file. */
export function dayOf({ date, file }: Statement): string | undefined {
  return date ?? findDate(nameOf(file.path))?.date;
}

function ownStatus({ checked, text, kind, file }: Statement): Status | undefined {
  const isCrossed = file.role === "state" && /^❌[^:]*$/.test(text);
  const said = statusIn(text) ?? (isCrossed || CURRENT_PHASE.test(text) ? "open" : undefined);
  if (checked === undefined)
    return kind === "heading" && said === "done" && !/✅|complete|done/i.test(text) ? undefined : said;
  if (checked) return said === "open" || said === "unsure" ? "unsure" : "done";
  return /✅/.test(text) || said === "unsure" ? "unsure" : "open";
}

/** What stands above a statement, nearest first. */
function titlesAbove(statement: Statement): string[] {
  const { lead, headings, kind } = statement;
  const isLed = kind !== "sentence" && lead && lead.text.length < 60 && /(?::|\*\*)$/.test(lead.text);
  return [...parentsOf(statement).map(({ text }) => text), ...(isLed ? [lead.text] : []), ...headings.toReversed()];
}

function featureIn(title: string): Set<string> {
  return new Set([...termsOf(title)].filter((term) => isTelling(term) && !SORTING.has(term)));
}

function isSentence(text: string): boolean {
  return text.split(" ").length > 8 && !/^\W*consider|: consider/i.test(proseOf(text));
}

/** A label is the subject when it opens the line, has a cell or brackets to itself, or is the line's only ticket. */
function subjectOf(text: string, labels: Label[]): Label | undefined {
  const [first] = labels;
  if (!first) return undefined;
  const before = proseOf(text.slice(0, first.start)).replace(/^[^:]{0,20}(?:phase|status|focus) *:/i, "");
  if (
    /^[^\p{L}]*(?:(?:completed?|finish(?:ed)?|implement(?:ed)?|start|begin|proceed with|closed?|fix(?:ed)?|issue|pr|ticket) +)*\W*$/iu.test(
      before,
    )
  )
    return first;
  if (labels.length === 1 && before.endsWith("(")) return first;
  const isAside = /\b(?:after|see|from|by|on|of|to|for|with|in|than|like) +(?:\w+ +)?\W?$/i.test(before);
  return labels.length === 1 && first.isTicket && !isAside ? first : undefined;
}

/** "Phase 1 complete → Phase 2 in progress" tells of two pieces of work. */
function partsOf(text: string): string[] {
  const starts = labelsIn(text).map(({ start }) => start);
  const parts = starts.map((start, at) => text.slice(start, starts[at + 1]));
  return parts.length > 1 && parts.every((part) => statusIn(part)) ? parts : [];
}

function itemsIn(statement: Statement, sectionOfTitle: (title: string) => Section | undefined): WorkItem[] {
  const { text, kind, checked, headings, file } = statement;
  const parents = parentsOf(statement);
  const above = titlesAbove(statement);
  // A parent item that is a sentence tells how it stands itself, and heads no section.
  const sections = above.map((title, at) =>
    at < parents.length && isSentence(title) ? undefined : sectionOfTitle(title),
  );
  const section = sections.find(Boolean);
  const isRoutine = sections.includes("checklist") || CHECKLIST_NAME.test(nameOf(file.path));
  const isLacking = /^\W*no\b|[-–—,;] no\b/i.test(text);
  const isListed = kind === "item" || (kind === "row" && section !== undefined);
  // A part of a plan that is in progress describes much that is there already, so only its own list is open.
  const isDescribed =
    section === "open" &&
    sections.indexOf(section) > 0 &&
    /\(.*progress.*\)/i.test(above[sections.indexOf(section)] ?? "");
  const isUnderDone = parents.some((parent) => ownStatus(parent) === "done") && section !== "done";
  const inherited =
    isDescribed || isUnderDone || NARRATING.test(text.replace(/^\W*20[\d :-]+\W*/, ""))
      ? undefined
      : section === "problem"
        ? "open"
        : section === "checklist"
          ? undefined
          : section;
  // Under "Planned", "Integrated dashboard" describes what is to come.
  const isAdjective =
    inherited === "open" &&
    checked === undefined &&
    /^\W*(?:integrated|built|configured|deployed|verified) \w+\W*(?:\w+\W*)?$/i.test(text);
  // A focus is often only a subject. It is a task when it says what to make.
  const isFocus = kind === "item" && FOCUS.test(above[0] ?? "") && TO_MAKE.test(text);
  const own = isAdjective ? undefined : ownStatus(statement);
  const status =
    own ??
    (isFocus
      ? "open"
      : isListed || (kind === "sentence" && file.role === "state" && inherited === "open")
        ? inherited
        : undefined);
  if (
    !status ||
    (status === "done" && isLacking && section !== "done") ||
    (isRoutine && section !== "open" && section !== "done")
  )
    return [];
  if (
    ATTRIBUTE.test(text) ||
    (status === "done" && !checked && above.slice(0, parents.length || 1).some((title) => PLANNING.test(title)))
  )
    return [];
  // A ticket that is listed as open may tell which of its parts are done.
  if (status === "done" && section === "open" && !checked && labelsIn(text)[0]?.isTicket && !AT_AN_END.test(text))
    return [];
  // Outside a list of open work, an instruction's empty box is a routine, and its "pending" a word being explained.
  const isInstructing = file.role === "instruction" && !section && (checked === false || /^\W*\p{Ll}/u.test(text));
  if (status === "open" && (section === "unsure" || isInstructing)) return [];

  const isStatusLine = STATUS_LINE.test(text) && labelsIn(text).length === 0;
  const titled = isStatusLine
    ? (statement.parent?.text ??
      headings.findLast((heading) => labelsIn(heading).length > 0 || featureIn(heading).size > 0))
    : text;
  const feature = above.slice(0, -1).find((_, at) => !sections[at] && at < 2) ?? "";
  const owner = featureIn(feature);
  // What stands under "Test the export" is a thing to test.
  const purpose = status === "open" && statement.parent ? topicOf(statement.parent.text).activity : undefined;
  const item = (title: string, itsStatus: Status): WorkItem => ({
    ...topicOf(title),
    ...((purpose === "test" || purpose === "watch") && { activity: purpose }),
    statement,
    title,
    status: itsStatus,
    isProblem: section === "problem" && checked === undefined && !LACK.test(title),
    label: subjectOf(title, labelsIn(title)),
    isStated: own !== undefined,
    owner,
    date: dayOf(statement),
  });
  const parts = partsOf(text);
  if (parts.length > 0) return parts.map((part) => item(part, statusIn(part) ?? "unsure"));
  return titled ? [item(titled, status)] : [];
}

/** What was open on an earlier day is history. A state file speaks of today in its newest part only. */
function isOfToday({ statement, date }: WorkItem, newest: string, repeated: Set<string>): boolean {
  const { file, headings } = statement;
  if (isSnapshot(file) || repeated.has(headings.join("\n"))) return false;
  return date === undefined || (file.role === "state" && date >= newest);
}

/** A file that has one section over and over is a journal, with an entry for each sitting. */
function repeatedSections(statements: readonly Statement[]): Set<string> {
  const headings = statements.filter(({ kind }) => kind === "heading");
  const byPath = groupBy(headings, (heading) => [...heading.headings, heading.text].join("\n"));
  return new Set([...byPath].filter(([, same]) => same.length > 2).map(([path]) => path));
}

export const workItemsOf = memoize((file: PileFile): WorkItem[] => {
  if (file.isProcedure) return [];
  const { statements } = documentOf(file);
  const sections = new Map<string, Section | undefined>();
  const sectionOfTitle = (title: string): Section | undefined => {
    if (!sections.has(title)) sections.set(title, sectionOf(title));
    return sections.get(title);
  };
  const items = statements.flatMap((statement, at) => {
    const isSequel = statement.kind === "item" && statements[at - 1]?.block === statement.block;
    if (statement.kind === "code" || PLACEHOLDER.test(statement.text) || statement.text.length > MAX_LENGTH) return [];
    return isSequel && !statusIn(statement.text) ? [] : itemsIn(statement, sectionOfTitle);
  });
  const newest = statements.reduce((latest, { date = "" }) => (date > latest ? date : latest), "");
  const repeated = repeatedSections(statements);
  return items.filter((item) => item.status !== "open" || isOfToday(item, newest, repeated));
});
