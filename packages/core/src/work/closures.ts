import { groupBy } from "../collections.ts";
import { TermIndex } from "../similarity/term-index.ts";
import { common, stemSet } from "../similarity/terms.ts";
import { isWithin } from "../tree/paths.ts";
import type { WorkItem } from "./items.ts";
import { isTaskFile } from "./labels.ts";
import { type Activity, isTelling, squashed } from "./topic.ts";

/** Open work that another place calls done. */
export interface Closure {
  open: WorkItem;
  /** The best match first. */
  done: [WorkItem, ...WorkItem[]];
  /** The ticket, phase or symbol that ties them, if words alone do not. */
  key?: string;
}

/** Done with one of these and open without it, or the reverse, are two pieces of work. */
const STAGES = stemSet(`
  basic initial simple minimal stub placeholder mock skeleton prototype except design plan spec research draft
  test documentation advanced additional more further remaining other again optional real follow`);

/** For what is still to do, the finished activities that settle it, beyond its own. "none" is a bare noun. */
const SETTLED_BY: Partial<Record<Activity | "none", (Activity | "none")[]>> = {
  none: ["build", "fix", "release", "migrate"],
  build: ["none", "release"],
  fix: ["none"],
  plan: ["build", "improve"],
  release: ["none"],
  migrate: ["none"],
};

const GROUNDWORK = stemSet("analysis design plan spec research");

const MAX_RIVALS = 20;

function settles(done: WorkItem, open: WorkItem): boolean {
  const [did, toDo] = [done.activity ?? "none", open.activity ?? "none"] as const;
  if (toDo === "watch") return false;
  if (open.isProblem && toDo === "none")
    return did === "fix" || did === "remove" || /\b(?:fixed|resolved)\b/i.test(done.title);
  return did === toDo || (SETTLED_BY[toDo]?.includes(did) ?? false);
}

function canMeet({ statement: a, date: doneOn }: WorkItem, { statement: b, date: openOn }: WorkItem): boolean {
  const isReopened = doneOn !== undefined && openOn !== undefined && openOn > doneOn;
  const isOneTree = a.parent === b || b.parent === a || (a.block === b.block && a.kind !== "row");
  return (
    !isReopened && !isOneTree && (isWithin(a.file.folder, b.file.folder) || isWithin(b.file.folder, a.file.folder))
  );
}

function isOtherStage(done: WorkItem, open: WorkItem): boolean {
  const only = (a: WorkItem, b: WorkItem): boolean =>
    [...a.terms].some((term) => STAGES.has(term) && !b.allTerms.has(term));
  return only(done, open) || (!open.isProblem && only(open, done));
}

/** Each task's file has phases and steps of its own, in much the same words. */
function areOfTwoTasks({ statement: { file: a } }: WorkItem, { statement: { file: b } }: WorkItem): boolean {
  return a !== b && isTaskFile(a) && isTaskFile(b);
}

function haveOtherLabels({ label: a }: WorkItem, { label: b }: WorkItem): boolean {
  return a !== undefined && b !== undefined && a.isTicket && b.isTicket && !a.keys.some((key) => b.keys.includes(key));
}

/** How well the words of the two agree, from 0 for "other work" to 1. */
function agreement(done: WorkItem, open: WorkItem, index: TermIndex<WorkItem>): number {
  const shared = common(open.terms, done.allTerms);
  const telling = shared.filter(isTelling);
  if (telling.length === 0) return 0;
  // The words of `AdminUser` are not that name when they stand apart.
  if (open.name && !open.isProblem && !squashed(done.title).includes(open.name)) return 0;
  // A document about the work is not the work.
  if (/\.md\b/.test(done.title) && !/\.md\b|readme|\bdoc/i.test(open.title) && done.title.search(/\S+\.md\b/) < 3)
    return 0;
  const ofOpen = index.weight(shared) / index.weight(open.terms);
  const ofDone = index.weight(common(done.terms, open.allTerms)) / (index.weight(done.terms) || 1);
  const isApart = done.owner.size > 0 && open.owner.size > 0 && common(done.owner, open.owner).length === 0;
  const [here, there] = [open.statement.file, done.statement.file];
  if (areOfTwoTasks(done, open) || (here !== there && [here, there].some(isTaskFile) && telling.length < 2)) return 0;
  if (isApart && telling.length < 3) return 0;
  if (shared.length === 1) {
    // One word is enough only as a proper name, with the same thing done to it.
    const isNamed = [done, open].every(({ title }) =>
      new RegExp(`[a-z] +\`?${shared[0]?.replace(/^./, (c) => c.toUpperCase())}`).test(title),
    );
    return isNamed && ofOpen === 1 && done.activity !== undefined && done.activity === open.activity ? 0.5 : 0;
  }
  const isSameDeed = open.activity !== undefined && open.activity === done.activity;
  const isMatch = open.isProblem
    ? ofDone >= 0.6 && telling.length >= 2
    : (ofOpen >= 0.85 && (ofDone >= 0.5 || (ofDone >= 0.3 && telling.length >= 2))) ||
      (isSameDeed && ofOpen >= 0.7 && ofDone >= 0.4 && telling.length >= 3);
  return isMatch ? (ofOpen + ofDone) / 2 : 0;
}

function byWords(open: WorkItem, index: TermIndex<WorkItem>): Closure | undefined {
  // A bare file name does not say what is to be done to the file.
  if (/^\S+\.\w{1,4}`?$/.test(open.title)) return undefined;
  // Nor does the label of a list.
  if (/:\W*$/.test(open.title) && !open.activity && !open.isStated) return undefined;
  const scored = index
    .near(open.terms, 2)
    .filter((done) => done.status === "done" && canMeet(done, open) && settles(done, open))
    .filter((done) => !isOtherStage(done, open) && !haveOtherLabels(done, open))
    .map((done) => ({ done, score: agreement(done, open, index) }));
  const [best, ...others] = scored.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
  return best && { open, done: [best.done, ...others.map(({ done }) => done)] };
}

function areTitledAlike(a: WorkItem, b: WorkItem): boolean {
  const shared = common(a.allTerms, b.allTerms).length;
  return shared > 0 && shared >= Math.min(a.terms.size, b.terms.size) / 3;
}

function byLabel(open: WorkItem, key: string, same: readonly WorkItem[]): Closure | undefined {
  const others = same.filter((item) => item.status === "done" && canMeet(item, open)).slice(0, MAX_RIVALS);
  const titled = others.filter(({ terms }) => terms.size > 0);
  const hasOneMeaning = titled.every((item) => areTitledAlike(item, titled[0] ?? item));
  const [done, ...more] = others.filter((item) => {
    if (key === open.symbol) return true;
    if (!open.label?.isTicket && areOfTwoTasks(item, open)) return false;
    // A line that reports a step, or the groundwork, names the ticket without closing it.
    const isStep = !item.isStated && (item.label?.start ?? 0) > 10;
    const isGroundwork = [...item.terms].some((term) => GROUNDWORK.has(term) && !open.allTerms.has(term));
    if (open.label?.isTicket && (isStep || isGroundwork)) return false;
    if (open.activity && item.activity && !settles(item, open)) return false;
    if (areTitledAlike(item, open))
      return open.activity !== "test" || item.allTerms.has("test") || item.activity === "test";
    const isBare = open.terms.size === 0 || item.terms.size === 0;
    return isBare && (open.label?.isTicket || (hasOneMeaning && /^(?:phase|milestone)/.test(key)));
  });
  return done && { open, done: [done, ...more], key };
}

function keysOf({ label, symbol }: WorkItem): string[] {
  return [...(label?.keys ?? []), ...(symbol ? [symbol] : [])];
}

const REOPENED = /\b(?:re-?opened|reverted|rolled back|regressed|(?:broken?|failing|back) again)\b/i;

export function closuresAmong(items: readonly WorkItem[]): Closure[] {
  const index = new TermIndex(items);
  const labelled = groupBy(
    items.flatMap((item) => keysOf(item).map((key) => ({ key, item }))),
    ({ key }) => key,
  );
  const holders = (key: string): WorkItem[] =>
    labelled
      .get(key)
      ?.slice(0, 5 * MAX_RIVALS)
      .map(({ item }) => item) ?? [];
  const wasReopened = ({ done: [done], key }: Closure): boolean =>
    [...index.near(done.terms, 2).filter((item) => areTitledAlike(item, done)), ...holders(key ?? "")].some(
      ({ title, date = "9" }) => REOPENED.test(title) && date >= (done.date ?? ""),
    );
  return items
    .filter(({ status }) => status === "open")
    .flatMap((open): Closure | [] => {
      const found = keysOf(open).flatMap((key) => byLabel(open, key, holders(key)) ?? []);
      const [first, ...others] = [...found, ...[byWords(open, index) ?? []].flat()];
      return first ? { ...first, done: [...first.done, ...others.flatMap(({ done }) => done)] } : [];
    })
    .filter((closure) => !wasReopened(closure));
}
