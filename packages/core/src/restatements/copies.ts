import { groupBy, memoize, uniqueBy } from "../collections.ts";
import { isOfOneTask } from "../conflicts/scope/one-task.ts";
import { isAccount, type Statement } from "../parse/statement.ts";
import type { PileFile } from "../pile/pile.ts";
import { TermIndex } from "../similarity/term-index.ts";
import { workItemsOf } from "../work/items.ts";
import { type Fact, factOf } from "./facts.ts";
import { likeness } from "./likeness.ts";
import { coverOneFolder, twinsAmong } from "./twins.ts";

/** One fact in several files. */
export interface Copies {
  /** What they say, normalised. */
  gist: string;
  keep: Statement;
  drop: Statement[];
}

/** Unlike a diary's, its entries go on holding. */
const DECISION_LOG = /decision[^/]*$/i;

/** What stands under these is to be done or met, and states no fact. */
const AIMS =
  /\b(?:criteria|next steps|plans?|planned|roadmap|future|focus|in progress|being implemented|definition of done)\b/i;

const LOADING_ORDER = ["start", "conditional", "on-demand"];

/** The copy to keep is the one that most agents are surest to see. */
const rankOf = memoize(({ role, loading, folder, agents }: PileFile): number[] => [
  Number(role !== "instruction"),
  Number(role !== "log"),
  folder.length,
  LOADING_ORDER.indexOf(loading),
  -agents.length,
  Number(role === "state"),
]);

export function keepersFirst(statements: readonly Statement[]): Statement[] {
  return statements.toSorted((a, b) => {
    if (a.file === b.file) return 0;
    const x = rankOf(a.file);
    const y = rankOf(b.file);
    return x.reduce((order, value, at) => order || value - (y[at] ?? 0), 0);
  });
}

/** Rules for different files are never loaded together, so each needs its copy. A log is a record, and keeps its own. */
export function repeats(copy: PileFile, kept: PileFile): boolean {
  const areApart =
    copy.loading !== "start" && kept.loading !== "start" && copy.role === "instruction" && copy.folder === kept.folder;
  return copy !== kept && copy.role !== "log" && !areApart && coverOneFolder(copy, kept);
}

/** What goes on holding. A skill must stand alone, one task's note is a record, and twin files are one finding of their own. */
export function lastingStatements(files: readonly PileFile[], statements: readonly Statement[]): Statement[] {
  // A task that names a thing is not the fact that describes it.
  const tasks = new Set(
    files
      .flatMap(workItemsOf)
      .flatMap(({ status, isProblem, statement }) => (status === "open" && !isProblem ? statement : [])),
  );
  const twins = new Set(twinsAmong(files).flatMap(([, ...copies]) => copies));
  return statements.filter(
    (statement) =>
      !statement.file.isProcedure &&
      !isOfOneTask(statement.file) &&
      !tasks.has(statement) &&
      !AIMS.test(statement.headings.at(-1) ?? "") &&
      !twins.has(statement.file) &&
      (!isAccount(statement) || DECISION_LOG.test(statement.file.path)),
  );
}

/** An index is meant to sum up the notes that it links to. */
function isIndexLine({ block, file }: Statement): boolean {
  return /^\W*\[[^\]\n]+\]\([^)\n]+\.md\)/.test(file.text.slice(block.start, Math.min(block.end, block.start + 300)));
}

/** Each copy is compared with the one to keep, so that a chain of near matches does not join different facts. */
export function copiesAmong(statements: readonly Statement[]): Copies[] {
  const facts = keepersFirst(statements.filter((statement) => !isIndexLine(statement))).flatMap(
    (statement) => factOf(statement) ?? [],
  );
  const gistOf = ({ terms, denied }: Fact): string =>
    [...[...terms].sort(), ...(denied.size > 0 ? ["(denied)"] : [])].join(" ");
  const verbatim = groupBy(facts, gistOf);
  const wordings = new Map([...verbatim.values()].map((same) => [same[0], same]));
  const distinct = [...wordings.keys()];
  const index = new TermIndex(distinct);
  const taken = new Set<Fact>();
  return distinct.flatMap((fact): Copies[] => {
    if (taken.has(fact)) return [];
    taken.add(fact);
    const { file } = fact.statement;
    const near = index
      .near(fact.terms, 2)
      .filter((other) => !taken.has(other) && repeats(other.statement.file, file) && likeness(fact, other, index) > 0)
      .map((other) => ({ other, score: likeness(fact, other, index) }))
      .sort((a, b) => b.score - a.score)
      .map(({ other }) => other);
    // The other lines of a section are about other things, in the same words.
    const same = verbatim.get(gistOf(fact)) ?? [];
    const alike = uniqueBy([...same, ...near], ({ statement }) => statement.headings).filter((one) =>
      near.includes(one),
    );
    for (const other of alike) taken.add(other);
    const copies = [fact, ...alike].flatMap((one) => wordings.get(one) ?? []).map(({ statement }) => statement);
    const drop = copies.filter((copy) => repeats(copy.file, file));
    return drop.length > 0 ? [{ gist: gistOf(fact), keep: fact.statement, drop }] : [];
  });
}
