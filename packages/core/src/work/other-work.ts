import { common, stemSet } from "../similarity/terms.ts";
import { isWithin } from "../tree/paths.ts";
import type { WorkItem } from "./items.ts";
import { isTaskFile, labelsIn, ticketOfFile } from "./labels.ts";
import { isImplied } from "./standing.ts";
import { type Activity, isRecurring, isTelling, squashed, withoutPromise } from "./topic.ts";

// What rules out that two lines speak of the same work, however well their words agree.

type Veto = (done: WorkItem, open: WorkItem) => boolean;

/** Work that is done with one of these words is only a first cut of the work without it. */
const FIRST_CUT = stemSet("basic initial simple minimal stub placeholder mock skeleton prototype except draft");
/** Work that is open with one of these words goes beyond the work without it. */
const SEQUEL = stemSet("advanced additional more further remaining other again optional real follow remainder");
/** The work with one of these words, and the work without it, are two. */
const SIDE_WORK = stemSet("design plan spec research test documentation");
const GROUNDWORK = stemSet("analysis design plan spec research");
/** Each task goes through these, so they name no work without their task. */
const PROCESS_STEPS = stemSet(
  "reflection reflect retrospective archive archiving analysis planning review verification qa documentation handoff",
);
const SHOWPIECE = /\b(?:demo|prototype|proof of concept)\b/i;

/** For what is still to do, the finished activities that settle it, beyond its own. "none" is a bare noun. */
const SETTLED_BY: Partial<Record<Activity | "none", (Activity | "none")[]>> = {
  none: ["build", "fix", "release", "migrate", "improve", "remove"],
  build: ["none", "release", "improve"],
  fix: ["none"],
  test: ["none"],
  plan: ["build", "improve"],
  release: ["none"],
  migrate: ["none"],
};

export function mends(done: WorkItem): boolean {
  return done.activity === "fix" || done.activity === "remove" || /\b(?:fixed|resolved)\b/i.test(done.title);
}

function settles(done: WorkItem, open: WorkItem): boolean {
  const [did, toDo] = [done.activity ?? "none", open.activity ?? "none"] as const;
  if (toDo === "watch") return false;
  if (open.isProblem && toDo === "none") return mends(done);
  return did === toDo || (SETTLED_BY[toDo]?.includes(did) ?? false);
}

function hasOnly(a: WorkItem, b: WorkItem, vocabulary: ReadonlySet<string>): boolean {
  return common(a.terms, vocabulary).some((term) => !b.allTerms.has(term));
}

/** What follows a title may well tell of the tests and documents that came with the work. */
function hasSideWork({ head, terms }: WorkItem, other: WorkItem): boolean {
  return common(head.size > 1 ? head : terms, SIDE_WORK).some((term) => !other.allTerms.has(term));
}

const cannotMeet: Veto = ({ statement: a, date: doneOn }, { statement: b, date: openOn }) => {
  const isReopened = doneOn !== undefined && openOn !== undefined && openOn > doneOn;
  const isOneTree = a.parent === b || b.parent === a || (a.block === b.block && a.kind !== "row") || a === b;
  return isReopened || isOneTree || !(isWithin(a.file.folder, b.file.folder) || isWithin(b.file.folder, a.file.folder));
};

/** Each task's file has phases and steps of its own, in much the same words. */
const areOfTwoTasks: Veto = ({ statement: { file: a } }, { statement: { file: b } }) =>
  a !== b && isTaskFile(a) && isTaskFile(b) && (ticketOfFile(a) === undefined || ticketOfFile(a) !== ticketOfFile(b));

/** What is built is not yet tested or released, unless the line says so. */
const TOLD_BY: Partial<Record<Activity, RegExp>> = {
  test: /\btest/i,
  release: /\b(?:deploy|release|publish|launch|ship|live\b)/i,
};

const isOnlyBuilt: Veto = (done, { activity }) =>
  activity !== undefined && activity !== done.activity && TOLD_BY[activity]?.test(withoutPromise(done.title)) === false;

/** A step of a task does not finish it. */
const isStepOf: Veto = (done, { label }) => label?.keys.includes(done.task ?? "") ?? false;

/** "SHOP-12 phase 1 is done" leaves the rest of the ticket open. */
const isOnePhaseOf: Veto = (done, open) => {
  const [own, others] = [done, open].map(({ title }) => labelsIn(title).filter(({ isTicket }) => !isTicket));
  const [phase] = own ?? [];
  const follows = phase !== undefined && done.label?.isTicket === true && phase.start > done.label.start;
  return (
    follows &&
    /^\W*(?:is |are )?(?:complete|done)/i.test(done.title.slice(phase.end)) &&
    others?.[0]?.keys[0] !== phase.keys[0]
  );
};

const LAST_STEP = /\S [-–—] \W{0,4}(\w+ [\w.]+)\W{1,4}(?:complete|done)/i;

/** "Week 6: couriers - task 1 completed" finishes that task alone. */
const endsInOneStep: Veto = (done, open) => {
  const [, words = ""] = LAST_STEP.exec(done.title) ?? [];
  const [step] = labelsIn(words);
  if (!step || step.isTicket) return false;
  return ![open.task, ...labelsIn(open.title).flatMap(({ keys }) => keys)].includes(step.keys[0]);
};

const isStepOfAnother: Veto = (done, { terms, task, owner }) =>
  common(terms, PROCESS_STEPS).length === terms.size &&
  (task === undefined || task !== done.task) &&
  2 * common(owner, new Set([...done.allTerms, ...done.owner])).length <= owner.size;

/** What a demo can do, the product may still lack. The outermost title names the whole project. */
const isOnlyShown: Veto = (done, open) =>
  done.above.slice(0, -1).some((title) => SHOWPIECE.test(title)) &&
  ![open.title, ...open.above].some((title) => SHOWPIECE.test(title));

/** Each piece of work has tests and documents of its own, and so has each note on one. */
const isRoutineOfAnother: Veto = (done, open) =>
  done.statement.file !== open.statement.file &&
  ([done, open].every(({ statement }) => statement.file.role === "note") ||
    (isTaskFile(open.statement.file) && open.task !== done.task)) &&
  [...open.terms].every(isRecurring);

function isOfTheFuture({ above }: WorkItem): boolean {
  return above.some((title) => /\bfuture (?:\w+ )?(?:vision|roadmap)\b/i.test(title));
}

/** Two plans may each have a "Phase 1", and then its titles have no telling word in common. */
const isPhaseOfAnotherPlan: Veto = (done, open) =>
  open.label?.isTicket === false &&
  (isOfTheFuture(open) || [done, open].every(({ terms }) => [...terms].some(isTelling))) &&
  !common(open.allTerms, done.allTerms).some(isTelling);

const TELLS_OF_AN_END = /\b(?:implemented|resolved|completed|is now|are now)\b/i;

/** A line that stands among open work may still tell, in its middle, that the work was done. */
const saysSoItself: Veto = (_done, open) =>
  isImplied(open) && TELLS_OF_AN_END.test(open.title) && !/\b(?:not|be|no|once|when|after)\b|n't/i.test(open.title);

/** "Enhance the importer" and "Importer: enhancements" ask for more than any one change to it. */
const isOpenEnded: Veto = (done, open) =>
  open.activity === "improve" && open.terms.size <= 2 && open.basis !== "box" && done.title !== open.title;

const BAR = /(?<![-=])([<>≥≤])=? ?(\d+) ?(\p{L}*)/u;
const SOME_MORE = /\bneeds? \d+ more\b/;

/** "Coverage > 85%" is met by that figure or a stricter bar, and "need 9 more devices" by nothing. */
const leavesBarUnmet: Veto = (done, open) => {
  const [, sign = "", bar, unit] = BAR.exec(open.title) ?? [];
  if (bar === undefined) return SOME_MORE.test(open.title);
  const [, doneSign, doneBar, doneUnit] = BAR.exec(done.title) ?? [];
  const margin = (Number(doneBar) - Number(bar)) * (/[<≤]/.test(sign) ? -1 : 1);
  const isStricter = sign === doneSign && unit === doneUnit && margin > 0;
  return !isStricter && !done.title.match(/\d+/g)?.includes(bar);
};

const AGAINST_WORDS: Veto[] = [
  leavesBarUnmet,
  (done, open) => !settles(done, open),
  isOnlyBuilt,
  isStepOf,
  cannotMeet,
  areOfTwoTasks,
  isStepOfAnother,
  endsInOneStep,
  isOnlyShown,
  isRoutineOfAnother,
  saysSoItself,
  isOpenEnded,
  (done, open) => hasOnly(done, open, FIRST_CUT) || (!open.isProblem && hasOnly(open, done, SEQUEL)),
  (done, open) => hasSideWork(done, open) || (!open.isProblem && hasSideWork(open, done)),
  ({ label: a }, { label: b }) => Boolean(a?.isTicket && b?.isTicket && !a.keys.some((key) => b.keys.includes(key))),
  // The words of `AdminUser` are not that name when they stand apart.
  (done, open) => open.name !== undefined && !open.isProblem && !squashed(done.title).includes(open.name),
  // Writing a plan is not carrying it out.
  (done, open) => done.terms.has("plan") && /^\W*implement/i.test(open.title) && !/\bimplemented/i.test(done.title),
  // A document about the work is not the work.
  (done, open) => /^(?:.{0,2}|updated `?)\S+\.md\b/i.test(done.title) && !/\.md\b|readme|\bdoc/i.test(open.title),
];

const AGAINST_LABELS: Veto[] = [
  saysSoItself,
  cannotMeet,
  (done, open) => !open.label?.isTicket && areOfTwoTasks(done, open),
  // A line that reports a step, or the groundwork, names the ticket without closing it.
  (done, open) => Boolean(open.label?.isTicket) && isImplied(done) && isStep(done),
  (done, open) => Boolean(open.label?.isTicket) && hasOnly(done, open, GROUNDWORK),
  (done, open) => Boolean(open.activity && done.activity) && !settles(done, open),
  isOnlyBuilt,
  isOnePhaseOf,
  endsInOneStep,
  isPhaseOfAnotherPlan,
  // A list of changes names the task that each belongs to.
  (done, open) => isImplied(done) && hasOnly(done, open, FIRST_CUT),
];

function isStep({ label }: WorkItem): boolean {
  return (label?.start ?? 0) > 10;
}

/** `key` is the ticket, phase or symbol that both have, if any. */
export function isOtherWork(done: WorkItem, open: WorkItem, key: string | undefined): boolean {
  if (key !== undefined && key === open.symbol) return cannotMeet(done, open);
  return (key === undefined ? AGAINST_WORDS : AGAINST_LABELS).some((veto) => veto(done, open));
}
