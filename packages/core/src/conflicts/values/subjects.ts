import { memoize, wordSet } from "../../collections.ts";
import { isAccount } from "../../parse/statement.ts";
import type { PileFile } from "../../pile/pile.ts";
import { isSnapshot } from "../../work/items.ts";
import { isTaskFile } from "../../work/labels.ts";
import { inOneFile, type Position } from "../position.ts";
import { labelOf, type Passage, sectionsOf } from "../scope/passages.ts";
import { standingOfWords } from "../scope/standing.ts";
import { contentWords, stem } from "../words.ts";

function stemsOf(words: string): ReadonlySet<string> {
  return new Set([...wordSet(words)].map(stem));
}

/** Words that any project uses of itself and of its notes. They single out no part of it. */
const GENERAL = stemsOf(`
  claude agents gemini copilot cursor cursorrules clinerules windsurfrules kiro serena github readme index local md mdc
  memory memories bank active context brief projectbrief product progress tech techcontext system systempatterns patterns
  notes instructions rules guide guidelines guidance standards conventions style practices principles philosophy reference
  feedback checklist suggested quick quickstart start getting started setup installation onboarding
  important critical key essential common general main basic best additional must should mandatory required
  requirements constraints criteria success goals gates policy expectations expected strategy approach
  project repository repo codebase code source application app software platform prototype whole entire overall total
  full combined overview summary snapshot about purpose description identity introduction details information info
  what why how when know or works working done achieved pending implemented implementation completion assessment
  status state health current latest today baseline focus work scope high level high-level glance tracker tracking
  metrics statistics stats facts numbers figures highlights inventory features capabilities functionality
  architecture design structure layout directory root tree map organization files stack technical technology tooling
  frameworks dependencies environment development dev developer workflow commands build run verify check verification
  quality assurance qa excellence results output execution task steps creating before after during commit pull request pr
  changes always ci cd ci/cd ensure maintain keep make comprehensive complete fully
  npm pnpm yarn bun uv cargo flutter dotnet pytest jest vitest`);

const OF_TESTS = stemsOf("tests suite coverage automated pass passing green");

/** "Core features" is of the whole project, and "Core" or "Core tests" of a part. */
const ALSO_A_PART = stemsOf("core validation configuration infrastructure tools user python typescript rust go");

/** The words that single out a part of the project, or a piece of work on it. */
export function particularsIn(text: string): string[] {
  const words = contentWords(text.replaceAll("_", " ").replace(/^\W*\d+(?:\.\d+)*\.? /, ""));
  const particulars = words.filter((word) => !GENERAL.has(stem(word)) && !OF_TESTS.has(stem(word)));
  const isGeneral = words.some((word) => GENERAL.has(stem(word)));
  return isGeneral ? particulars.filter((word) => !ALSO_A_PART.has(stem(word))) : particulars;
}

export const isGeneralFile = memoize((file: PileFile): boolean => particularsIn(labelOf(file)).length === 0);

const TODAY = /\b(?:current|latest)\b|\bas of\b/i;
const FINISHED = /^\W*(?:completed|done)\b/i;
const TALLY = /\(\d+\b[^()]{0,20}\)/;
const DAY = /\((?:as of |updated )?[\w ,/-]{0,20}20\d\d[\d/-]*\)/i;

function contextOf({ statement, introductions }: Passage): string[] {
  return [...sectionsOf(statement), ...introductions];
}

/** Whether neither the file's name, nor a heading, nor a parent item narrows the passage to a part other than `subject`. */
export function standsForAll(passage: Passage, subject: readonly string[] = []): boolean {
  const own = subject.map(stem);
  const narrows = (words: string): boolean =>
    FINISHED.test(words) ||
    particularsIn(words.replace(TODAY.test(words) ? DAY : TALLY, "")).some((word) => !own.includes(stem(word)));
  return ![labelOf(passage.statement.file), ...contextOf(passage)].some(narrows);
}

/** Whether it gives today's figure. "Current status (2031-04-02)" has a date, and still means to. */
export function isOfToday(passage: Passage): boolean {
  const { standing, text, statement } = passage;
  if (standing !== "event" || statement.file.role === "log") return standing === "current";
  return standingOfWords(text) === "current" && [text, ...contextOf(passage)].some((words) => TODAY.test(words));
}

/** Under one heading, or under two that read the same, figures are a breakdown or a series. */
export function areNeighbours(a: Position, b: Position): boolean {
  return inOneFile(a, b) && a.statement.headings.at(-1) === b.statement.headings.at(-1);
}

const PIECE_OF_WORK =
  /\b(?:phase|step|task|sprint|milestone|day|week|pr|story) ?\d|\b[a-z]{2,5}-\d{2}|\bcomplet(?:e|ed)\b/i;

/** A note on one sitting or one piece of work, whose figures were true when it was written. */
export const isOfWork = memoize(
  (file: PileFile): boolean => isSnapshot(file) || isTaskFile(file) || PIECE_OF_WORK.test(labelOf(file)),
);

const EARLIER = /\b(?:previous|before|histor\w+|archived?|session|20\d\d|phase|sprint|milestone)\b/i;

/** Whether nothing above the passage ties it to a day or to one piece of work. */
export function isTimeless(passage: Passage): boolean {
  const { statement } = passage;
  const isTied = contextOf(passage).some((words) => EARLIER.test(words) || PIECE_OF_WORK.test(words));
  return !isTied && !isOfWork(statement.file) && !isAccount(statement);
}

const STAGE = /(?:\b(?:phase|fase|sprint|milestone|week)|фаза|этап|フェーズ|阶段) ?\d/i;

/** What stands under one stage of the work was so then, or is to be. */
export function isOfOneStage(passage: Passage): boolean {
  return contextOf(passage).some((words) => STAGE.test(words) && !TODAY.test(words));
}

/** Entries of one table or list stand side by side on purpose: a matrix of versions, or one tool for each part. */
export function areListedTogether(a: Position, b: Position): boolean {
  const [x, y] = [a.statement, b.statement];
  return (
    inOneFile(a, b) && x.kind !== "sentence" && x.kind === y.kind && x.headings === y.headings && x.lead === y.lead
  );
}
