import { common } from "../similarity/terms.ts";
import type { WorkItem } from "./items.ts";
import { mends } from "./other-work.ts";
import type { Pair } from "./pair.ts";
import { isImplied } from "./standing.ts";
import { isRecurring, isTelling } from "./topic.ts";

// No one sign tells that two lines mean the same work, so each adds to the log-odds that they do.
// docs/accuracy.md says where the weights come from.

type Signs = Record<string, [weight: number, holds: (pair: Pair) => boolean | number]>;

const BASE = -2.6;

function telling({ shared }: Pair): number {
  return shared.filter(isTelling).length;
}

function unmatched({ terms }: WorkItem, other: WorkItem): number {
  return [...terms].filter((term) => isTelling(term) && !other.allTerms.has(term) && !other.owner.has(term)).length;
}

function hasHeadOf({ allTerms }: WorkItem, { head }: WorkItem): boolean {
  return common(head, allTerms).length === head.size && [...head].some(isTelling);
}

function isTitleOf({ head }: WorkItem, terms: ReadonlySet<string>): boolean {
  return terms.size > 1 && common(terms, head).length === terms.size;
}

function isCovered(pair: Pair): boolean {
  const { shared, ofOpen, ofDone } = pair;
  return ofOpen >= 0.85 && shared.length > 1 && telling(pair) > 0 && ofDone >= (telling(pair) > 1 ? 0.3 : 0.5);
}

/** One word is enough as a proper name, with the same thing done to it: "Install Stripe". */
function isOneName({ done, open, shared: [word = ""], ofOpen }: Pair): boolean {
  const name = new RegExp(`[a-z] +\`?${word.replace(/^./, (letter) => letter.toUpperCase())}`);
  return ofOpen === 1 && isSameDeed(done, open) && name.test(done.title) && name.test(open.title);
}

function isSameDeed(done: WorkItem, open: WorkItem): boolean {
  return open.activity !== undefined && open.activity === done.activity;
}

function areInOneFile({ done, open }: Pair): boolean {
  return done.statement.file === open.statement.file;
}

function areUnderOneHeading(pair: Pair): boolean {
  return areInOneFile(pair) && pair.done.statement.headings.join() === pair.open.statement.headings.join();
}

/** What is listed under these titles mostly goes beyond a finished thing of the same name. */
const WISHES = /\b(?:future|enhancements?|potential|advanced|limitations|long.term|nice.to.have)\b/i;

/** "Phase 2" and "Phase 4". */
function areNumberedApart({ done, open }: Pair): boolean {
  const [ours, theirs = []] = [open.label?.keys[0], done.label?.keys];
  return ours !== undefined && ours.split(" ")[0] === theirs[0]?.split(" ")[0] && !theirs.includes(ours);
}

/** Two telling words follow each other on both sides. */
function sharesPhrase({ done, open }: Pair): boolean {
  const [ours, theirs] = [[...open.terms], [...done.allTerms]];
  return ours.some((term, at) => {
    const [next, there] = [ours[at + 1], theirs.indexOf(term)];
    return next !== undefined && there >= 0 && theirs[there + 1] === next && (isTelling(term) || isTelling(next));
  });
}

const OF_WORDS: Signs = {
  covered: [1, (pair) => !pair.open.isProblem && isCovered(pair)],
  shareOfOpen: [0.4, ({ ofOpen }) => ofOpen],
  shareOfDone: [0.4, ({ ofDone }) => ofDone],
  samePhrase: [0.3, sharesPhrase],
  otherNumber: [-0.4, areNumberedApart],
  lack: [0.3, ({ open }) => open.section === "problem" && !open.isProblem],
  question: [-0.6, ({ open }) => /question/i.test(open.above[open.depth] ?? "") || open.title.includes("?")],
  wish: [-0.6, ({ open }) => open.above.slice(0, -1).some((title) => WISHES.test(title))],
  bareOpen: [0.4, ({ open }) => open.activity === undefined],
  otherTask: [-0.7, ({ done, open }) => open.task !== undefined && done.task !== undefined && open.task !== done.task],
  overlap: [1.1, ({ ofOpen, ofDone }) => ofOpen * ofDone],
  sameOpening: [0.6, ({ done, open }) => [...open.terms][0] === [...done.terms][0]],
  openHead: [0.5, ({ done, open }) => hasHeadOf(done, open)],
  doneHead: [0.5, ({ done, open }) => hasHeadOf(open, done)],
  sameTitle: [0.4, ({ done, open }) => isTitleOf(done, open.head.size > 0 ? open.head : open.terms)],
  sameName: [0.4, ({ done, open }) => open.name !== undefined && open.name === done.name],
  sameDeed: [0.2, ({ done, open }) => isSameDeed(done, open)],
  threeRareWords: [0.5, (pair) => telling(pair) >= 3],
  wholeTask: [
    0.9,
    ({ done, open, ofOpen }) => (done.label && ofOpen >= 0.5 ? 1 + Number(open.label !== undefined) : 0),
  ],
  namesItsFeature: [0.8, ({ done, open }) => common(open.owner, done.allTerms).some((term) => !open.terms.has(term))],
  oneHeading: [-2.3, areUnderOneHeading],
  oneWord: [-0.6, ({ shared }) => shared.length === 1],
  noRareWord: [-0.2, (pair) => telling(pair) === 0],
  recurringWork: [-0.6, ({ shared }) => shared.every(isRecurring)],
  moreIsOpen: [-0.4, ({ done, open }) => unmatched(open, done) >= 2],
  elseIsDone: [-0.1, ({ done, open }) => unmatched(done, open) >= 1],
  otherFeature: [
    -0.9,
    ({ done, open }) => open.owner.size * done.owner.size > 0 && !common(open.owner, done.owner).length,
  ],
};

const OF_KEYS: Signs = {
  anyKey: [0.7, () => true],
  clearKey: [0.9, ({ isKeyClear }) => isKeyClear],
  untitled: [1.4, ({ done, open }) => open.terms.size === 0 || done.terms.size === 0],
  ticket: [-0.5, ({ open }) => open.label?.isTicket === true],
  unlikeTitles: [-0.4, ({ shared, done, open }) => shared.length === 0 && open.terms.size * done.terms.size > 0],
  likeTitles: [3.5, ({ ofOpen, ofDone }) => Math.max(ofOpen, ofDone)],
};

const OF_PLACES: Signs = {
  sameTask: [
    1,
    ({ done, open: { task } }) => task !== undefined && [done.task, ...(done.label?.keys ?? [])].includes(task),
  ],
  sameFeature: [0.6, ({ done, open }) => common(open.owner, done.owner).length > 0],
  finishedTask: [0.6, ({ isTaskDone }) => isTaskDone],
  saidDone: [0.6, ({ done }) => !isImplied(done)],
  doneAsAWhole: [0.7, ({ done }) => done.statement.kind === "heading" || done.statement.kind === "row"],
  oneChecklist: [-0.9, (pair) => areInOneFile(pair) && pair.done.basis === "box" && pair.open.basis === "box"],
  staleList: [2.2, ({ ofList }) => ofList],
  staleFile: [1.3, ({ ofFile }) => ofFile],
  oneFile: [-0.5, areInOneFile],
  farDoneTitle: [-0.2, ({ done }) => done.basis === "feature"],
  doneSentence: [-0.4, ({ done }) => done.statement.kind === "sentence" && done.title === done.statement.text],
  focus: [0.4, ({ open }) => open.section === "focus"],
  largePile: [-0.8, ({ pileSize }) => Math.log10(Math.max(pileSize / 100, 1))],
};

/** Above this many pieces of work, a pile has several plans. */
const SMALL_PILE = 250;

function isUnderNoFeature({ done, open }: Pair): boolean {
  return open.owner.size + done.owner.size === 0 && open.statement.kind !== "heading";
}

/** One deed in the very same words, which a box has ticked. */
function isSameTask(pair: Pair): boolean {
  const { done, open, ofOpen, ofDone } = pair;
  return done.basis === "box" && isSameDeed(done, open) && ofOpen * ofDone > 0.99 && telling(pair) > 1;
}

/** Pairs that need no adding up. Real piles have too few of each to fit a weight to. */
const PLAIN_CASES: ((pair: Pair) => boolean)[] = [
  ({ key, open }) => key !== undefined && key === open.symbol,
  ({ key, pileSize, done, open }) =>
    key !== undefined && pileSize < SMALL_PILE && open.label?.isTicket === true && done.basis !== "feature",
  ({ isKeyClear, pileSize, shared, done, open }) =>
    isKeyClear && pileSize < SMALL_PILE && (shared.length > 0 || open.terms.size * done.terms.size === 0),
  (pair) => pair.pileSize < SMALL_PILE && isUnderNoFeature(pair) && !pair.open.isProblem && isCovered(pair),
  (pair) =>
    isUnderNoFeature(pair) && pair.open.isProblem && mends(pair.done) && pair.ofDone >= 0.6 && telling(pair) > 1,
  (pair) => pair.pileSize < SMALL_PILE && isSameTask(pair),
  (pair) => pair.shared.length === 1 && telling(pair) === 1 && isOneName(pair),
];
const OF_A_PLAIN_CASE = 0.85;

const BY_WORDS = Object.values({ ...OF_WORDS, ...OF_PLACES });
const BY_KEY = Object.values({ ...OF_KEYS, ...OF_PLACES });

/** How likely it is that the finished work is the open work, from 0 to 1. */
export function likelihoodOf(pair: Pair): number {
  const signs = pair.key === undefined ? BY_WORDS : BY_KEY;
  const odds = Math.exp(signs.reduce((total, [weight, holds]) => total + weight * Number(holds(pair)), BASE));
  const isPlain = (pair.key !== undefined || !areUnderOneHeading(pair)) && PLAIN_CASES.some((holds) => holds(pair));
  return Math.max(odds / (1 + odds), isPlain ? OF_A_PLAIN_CASE : 0);
}
