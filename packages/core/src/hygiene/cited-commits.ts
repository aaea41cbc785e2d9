import { unique } from "../collections.ts";
import type { Gathering } from "../evidence/source.ts";
import type { Statement } from "../parse/statement.ts";
import { speaksForProject } from "../pile/pile.ts";
import { recentEntriesOf } from "../rumors/entries.ts";
import { type Pointer, pointersIn } from "../rumors/pointers.ts";

const CITES =
  /\b(?:commits?|(?:fixed|added|introduced|landed|merged|reverted|removed|changed|shipped) in)[\s:*`(]{1,6}(?:[0-9a-f]{7,40}[`,\s]{1,4}(?:and `?)?){0,5}$/i;
const NOT_OURS =
  /:\/\/|\b(?:upstream|fork|submodule|vendor\w*|pinned|repo(?:sitory)?|their|e\.g|example|such as|squashed|rebased)\b/i;
const MADE_UP = /^(?:abc\d*$|abcd|a1b2c3|0?12345|def456|abc123)/;

function citedIn(statement: Statement): Pointer[] {
  const { text, kind, file, start } = statement;
  if (!/[0-9a-f]{7}/.test(text) || kind === "code" || file.isProcedure) return [];
  if (!speaksForProject(file) || NOT_OURS.test(text)) return [];
  return pointersIn(statement).filter(
    ({ type, target, span }) =>
      type === "commit" && !MADE_UP.test(target) && CITES.test(text.slice(0, span.start - start)),
  );
}

/** The hashes that the pile gives as this project's commits, and whether each is missing. Undefined without history. */
export async function citedCommits({ facts, history }: Gathering): Promise<(Pointer & { isMissing?: boolean })[]> {
  // The proof of a recent log entry is for dead-pointer.
  const offered = new Set(recentEntriesOf(facts).flatMap(({ pointers }) => pointers.map(({ statement }) => statement)));
  const cited = facts.statements.filter((statement) => !offered.has(statement)).flatMap(citedIn);
  if (!history || cited.length === 0) return cited;
  const missing = await history.unknownCommits(unique(cited.map(({ target }) => target)));
  return cited.map((pointer) => ({ ...pointer, isMissing: missing.includes(pointer.target) }));
}
