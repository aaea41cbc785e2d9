import { memoize } from "../collections.ts";
import { frontmatterOf } from "../parse/frontmatter.ts";
import { nameOf } from "../tree/paths.ts";
import type { PileFile } from "./pile.ts";
import { isMainInstruction } from "./traits.ts";

const FOLDER =
  /(?:^|\/)[._]?(?:plans?|tasks|stories|epics|designs|creative|specs?|proposals|reports|sessions|reviews?|refactorings?|completed|deprecated)\//i;

/** Spec-driven methods keep a numbered folder for each feature, with instructions for building it. */
const NUMBERED_SPEC = /(?:^|\/)(?:specs?|plans?|changes)\/\d+[-_][^/]+\//;

/** A plan is no less one for being imported by an instruction. A command or a rule of that name tells how to plan. */
const IMPORTED_PLAN = /^(?:docs?\/)?(?:\w+[-_])?(?:plan|roadmap|prd)\.md$/i;

/** The editor's planning agent saves its plan for one task as a prompt. */
const SAVED_PLAN = /(?:^|\/)plan-[^/]+\.prompt\.md$/;

/** Agents leave their reports beside the rules that asked for them, and name them in capitals. */
const FILED_REPORT = /(?:^|\/)(?:[A-Z\d]+[-_])+(?:REPORT|SUMMARY|RESULTS)(?:[-_][A-Z\d]+)*\.md$/;

/** Each is tried on the words of the file's name. */
const NAMES = [
  /\b(?:plans?|roadmap|future|proposals?|prd|session|checkpoint|hand ?o(?:ff|ver)|reflection|retrospective|post ?mortem|investigation|deprecated|obsolete)\b|(?:\w design|\b(?:review|commit|progress|activity) log|\w history)\.md$/,
  /\b(?:task|phase|step|day|wave|sprint|milestone|pr|issue) ?\d|\bv\d+\.\d+\.\d|\b20\d\d ?[01]\d ?[0-3]\d\b/,
  // "task completed" is the checklist for every task to come.
  /^(?!.*\b(?:task|when|after)\b).*\b(?:completed?|final|fixed|fix(?:es)?)\b(?! (?:guide|reference|overview|\w*list))/,
  // A summary of the whole project describes it.
  /^(?!.*\b(?:project|codebase|architecture|system|stack|tech\w*|repo|repository)\b).*\w (?:summary|report|analysis)\b/,
];

/** A Chinese, Japanese or Korean name that ends in "report", "record", "summary" or "plan". */
const NAMED_ABROAD = /(?:报告|報告書?|记录|記錄|記録|总结|總結|计划|計劃|計画|보고서|계획)\.md$/;

/** The title or the first lines give it a day, or a state, as they do of a piece of work. Frontmatter dates any note. */
const OPENING =
  /^# .{0,120}\b(?:completed?|plan|proposal|specification)\W{0,12}$|^(?:- )?\*\*(?:date|completed|completion date)\W{0,3}:\W{0,4}(?:20\d\d|\w{3,9} \d)/im;
const OPENING_LENGTH = 400;

const OUT_OF_DATE =
  "(?:outdated|out of date|deprecated|obsolete|archived|retired|superseded|historical|no longer (?:maintained|updated|current|accurate))";
/** "Outdated" in Spanish, Portuguese, French, German, Russian, Ukrainian and Chinese. */
const OUT_OF_DATE_ABROAD = "desactualizad|desatualizad|obsol[eè]t|veraltet|устарел|застарі|已过时|已废弃";

/** The file's own word that nobody keeps it up, as a sentence, a mark on its title, or a banner. */
const RETIRED = new RegExp(
  [
    `\\bthis (?:file|document|note|memory|page) (?:is|has been) (?:now )?(?:an? )?${OUT_OF_DATE}`,
    `^# .{0,100}(?:[[(]|[-–—] )${OUT_OF_DATE}\\W{0,4}$`,
    `^(?:>|<!--)[^\\p{L}\\n]{0,12}${OUT_OF_DATE}(?: *[*.!(—–\\d]| as of| since| on)`,
    `^> *⚠[^\\p{L}\\n]{0,6}(?:\\p{L}{1,12} ){0,3}(?:${OUT_OF_DATE_ABROAD})`,
  ].join("|"),
  "imu",
);
const BANNER_LENGTH = 800;

export const isRetired = memoize(({ text }: PileFile): boolean => RETIRED.test(text.slice(0, BANNER_LENGTH)));

const DAY = /^(?:- )?\*\*(?:\w+ )?date\W{0,3}:\W{0,4}(?:20\d\d|\w{3,9} \d)/im;
const OUTCOME = /^(?:# |\W{0,4}status\W).{0,120}\b(?:completed?|final|done|finished)\b/im;

/** A note that opens with a day and with what was finished on it. */
const isDatedOutcome = memoize(({ role, text }: PileFile): boolean => {
  const opening = text.slice(0, OPENING_LENGTH);
  return role === "note" && DAY.test(opening) && OUTCOME.test(opening);
});

const REPORTS_ON = /^(?:- )?\*\*date\W{0,3}:\W{0,4}(?:20\d\d|\w{3,9} \d)|^#+ (?:date completed|completion date)\s*$/im;

/** A note that opens with its day, as a report does. "Last updated" is for what is kept up. */
export const isOfOneDay = memoize(
  (file: PileFile): boolean =>
    isDatedOutcome(file) || (file.role === "note" && REPORTS_ON.test(file.text.slice(0, OPENING_LENGTH))),
);

/** Such a note keeps each task when it is done. That of Kilo Code's bank, among the rules, holds recipes instead. */
export function isTaskList({ role, path }: PileFile): boolean {
  return role === "note" && /(?:^|[/_-])tasks\.md$/i.test(path) && !path.includes("/rules/");
}

/** It is not rewritten once it is accepted. The guide to such a folder is no record. */
export function isDecisionRecord(file: PileFile): boolean {
  return /(?:^|\/)(?:adrs?|decisions)\/[^/]+$/i.test(file.path) && !isMainInstruction(file);
}

const SHIPPED_TICKET = /^\W{0,4}[A-Z]{2,8}-\d{1,6}(?: \w{1,12}){0,2} (?:shipped|merged|landed|completed)\b/;

/** A note whose first words, after any frontmatter, are that a ticket was finished. */
export const isTicketRecord = memoize(
  ({ role, text }: PileFile): boolean =>
    role === "note" && SHIPPED_TICKET.test(text.slice(frontmatterOf(text).end).trimStart()),
);

/** A file that is the plan or the record of one piece of work. It is true of its day, and describes no project. */
export const isWorkingPaper = memoize(({ role, path, text }: PileFile): boolean => {
  if (role !== "note") return [NUMBERED_SPEC, IMPORTED_PLAN, SAVED_PLAN, FILED_REPORT].some((name) => name.test(path));
  const words = nameOf(path)
    .replace(/(?<=[a-z])(?=[A-Z])|[-_]/g, " ")
    .toLowerCase();
  if (words === "memory.md") return false;
  const isNamedSo = [...NAMES, NAMED_ABROAD].some((name) => name.test(words));
  return FOLDER.test(path) || isNamedSo || OPENING.test(text.slice(0, OPENING_LENGTH));
});
