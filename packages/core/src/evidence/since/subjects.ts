import type { Facts } from "../../checks/check.ts";
import type { PathReference } from "../../claims/claim.ts";
import { statementsOfToday } from "../../claims/code/statements.ts";
import { isInEssay, readsAsRecord, tellsStory } from "../../claims/records.ts";
import { memoize } from "../../collections.ts";
import { MAX_STATEMENT_LENGTH, type Statement } from "../../parse/statement.ts";
import { isWorkingPaper } from "../../pile/working-papers.ts";
import { type LookUp, pathLookUps } from "../paths/look-ups.ts";
import type { Gathering } from "../source.ts";

/** A path of the pile, with the one file or folder that it leads to. */
export interface Subject {
  reference: PathReference;
  path: string;
}

/** The statements that may describe this project as it is. */
export const descriptionsOf = memoize(
  (facts: Facts): ReadonlySet<Statement> =>
    new Set(
      statementsOfToday(facts).filter(
        ({ file, text }) => !file.isProcedure && !isWorkingPaper(file) && text.length <= MAX_STATEMENT_LENGTH,
      ),
    ),
);

/** A record was right on its day too, and is meant to stay as it is. */
function isKeptUp({ statement }: { statement: Statement }): boolean {
  const { checked, file } = statement;
  if (checked || (file.role !== "instruction" && isInEssay(statement))) return false;
  return !readsAsRecord(statement) && !tellsStory(statement);
}

/** Each claim costs a pass over a file's versions or over all paths, so their number is bounded. */
const MAX_CLAIMS = 200;

/** Those of the claims that their writer means to keep true. */
export function keptUp<T extends { statement: Statement }>(
  claims: readonly T[],
  what: string,
  { skip }: Gathering,
): T[] {
  const kept = claims.filter(isKeptUp);
  if (kept.length > MAX_CLAIMS) skip(`further ${what}`, `only the first ${MAX_CLAIMS} are compared with git`);
  return kept.slice(0, MAX_CLAIMS);
}

function subjectOf({ reference, status, matches: [path, ...others] }: LookUp): Subject[] {
  return path !== undefined && (status === "found" || others.length === 0) ? [{ reference, path }] : [];
}

/** The files and folders that the pile describes, and that exist. */
export async function describedPaths({ get, facts }: Gathering): Promise<Subject[]> {
  const descriptions = descriptionsOf(facts);
  return (await get(pathLookUps))
    .filter(({ reference }) => !reference.isExample && descriptions.has(reference.statement))
    .flatMap(subjectOf);
}
