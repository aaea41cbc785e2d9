import { memoize, wordSet } from "../../collections.ts";
import { isAccount } from "../../parse/statement.ts";
import type { PileFile } from "../../pile/pile.ts";
import { isSnapshot } from "../../work/items.ts";
import { isTaskFile } from "../../work/labels.ts";
import { inOneFile, type Position } from "../position.ts";
import { labelOf, type Passage } from "../scope/passages.ts";
import { standingOfWords } from "../scope/standing.ts";
import { contentWords, stem } from "../words.ts";

/** Words that any project uses of itself and of its notes. They single out no part of it. */
const GENERAL = new Set(
  [
    ...wordSet(`
    claude agents gemini copilot cursor cursorrules clinerules windsurfrules kiro serena github readme index md mdc memory
    memories bank active context brief projectbrief product progress tech techcontext system systempatterns patterns notes
    instructions rules guide guidelines guidance standards conventions style practices principles philosophy reference
    feedback user checklist suggested quick start getting started setup installation onboarding important critical key
    essential common general main core basic must know mandatory required requirements constraints criteria success goals
    project repository repo codebase code source application app software platform product whole entire overall total full
    overview summary snapshot about purpose description identity introduction what why how this is works working done
    status state health current latest today focus work scope high level high-level glance metrics statistics stats facts
    numbers figures highlights features capabilities functionality architecture design structure layout directory root tree
    map organization files stack technical technology technologies tooling tools infrastructure framework frameworks
    dependencies configuration environment development dev developer workflow commands build run running verify check
    validation verification quality assurance qa strategy approach policy expectations expected results output
    before after during committing commit pull request pr change changes every always ci cd ci/cd tracker tracking
    test tests testing tested suite suites coverage automated comprehensive complete fully pass passing passed green
    should ensure maintain keep make python typescript rust go npm pnpm yarn bun uv cargo flutter dotnet pytest jest vitest
    or best additional achieved pending excellence completion assessment gates gate prototype implementation implemented currently
    task when creating steps execution combined`),
  ].map(stem),
);

/** The words that single out a part of the project, or a piece of work on it. */
export function particularsIn(text: string): string[] {
  return contentWords(text.replaceAll("_", " ").replace(/^\W*\d+(?:\.\d+)*\.? /, "")).filter(
    (word) => !GENERAL.has(stem(word)),
  );
}

export const isGeneralFile = memoize((file: PileFile): boolean => particularsIn(labelOf(file)).length === 0);

const titleOf = memoize(({ text }: PileFile) => /^# +(.*)/m.exec(text)?.[1]?.trim());

/** A title repeats the name of the project or of the file. */
function sectionsOf({ file, headings }: Passage["statement"]): string[] {
  return headings[0] === titleOf(file) ? headings.slice(1) : headings;
}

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
