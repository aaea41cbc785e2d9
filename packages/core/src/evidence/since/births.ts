import { groupBy, unique } from "../../collections.ts";
import { messageOf } from "../../errors.ts";
import { type Change, textsOf, type Versions } from "../../git/versions.ts";
import type { Statement } from "../../parse/statement.ts";
import type { GitReceipt } from "../../report/types.ts";
import { recentChanges } from "../reach.ts";
import type { Gathering } from "../source.ts";

/** The project as it was when a statement was committed. */
export class Birth {
  /** For each file that has changed since, the first such change. Its `before` is the file as it was. */
  readonly since: ReadonlyMap<string, Change>;
  /** The commit that brought the statement. */
  readonly change: Change;

  constructor(change: Change, later: readonly Change[]) {
    this.change = change;
    this.since = new Map(later.map((one) => [one.path, one]));
  }

  /** Which files there were, given those of today. */
  filesAmong(today: readonly string[]): string[] {
    const changed = [...this.since.values()].flatMap(({ path, before }) => (before ? path : []));
    return [...today.filter((path) => !this.since.has(path)), ...changed];
  }
}

/** Shows that the statement was right when it was written. */
export function birthReceipt({ change: { commit, date } }: Birth, fact: string): GitReceipt {
  return { source: "git", commit, date, quote: `when the line was written, ${fact}` };
}

/** What has been overtaken, and what may have been but has no history to tell it by. */
export interface Compared<Claim, Overtaken> {
  overtaken: Overtaken[];
  untold: Claim[];
}

/** The oldest of a file's changes since which it has had these words. None if they are not committed. */
function changeThatBrought(
  words: string,
  changes: readonly Change[],
  texts: ReadonlyMap<string, string>,
): Change | undefined {
  const firstWithout = changes.findIndex(({ after = "" }) => !texts.get(after)?.includes(words));
  return changes[(firstWithout === -1 ? changes.length : firstWithout) - 1];
}

async function trace(statements: Statement[], versions: Versions, { get }: Gathering): Promise<Map<Statement, Birth>> {
  const all = await get(recentChanges);
  const paths = new Set(statements.map(({ file }) => file.path));
  const edits = all.filter(({ path }) => paths.has(path));
  const texts = await textsOf(
    edits.flatMap(({ after }) => after ?? []),
    versions,
  );
  const byPath = groupBy(edits, ({ path }) => path);
  const born = groupBy(statements, ({ file, start, end }) =>
    changeThatBrought(file.text.slice(start, end).replaceAll("\r\n", "\n"), byPath.get(file.path) ?? [], texts),
  );
  const births = new Map<Statement, Birth>();
  for (const [change, own] of born) {
    if (!change) continue;
    const later = all.slice(
      0,
      all.findIndex(({ commit }) => commit === change.commit),
    );
    const birth = new Birth(change, later);
    for (const statement of own) births.set(statement, birth);
  }
  return births;
}

/** Those of the claims whose commit git can tell. What held then and does not now has been overtaken. */
export async function withBirths<T extends { statement: Statement }>(
  claims: readonly T[],
  gathering: Gathering,
): Promise<(T & { birth: Birth })[]> {
  const { history, skip } = gathering;
  const committed = unique(claims.map(({ statement }) => statement)).filter(({ file }) => file.origin === "project");
  if (!history || committed.length === 0) return [];
  const births = await trace(committed, history.versions, gathering).catch((error: unknown) =>
    skip("git history", messageOf(error)),
  );
  return claims.flatMap((claim) => {
    const birth = births?.get(claim.statement);
    return birth ? { ...claim, birth } : [];
  });
}

/** Gives a file as it was at a birth, for those that are asked for here. One that has not changed since has no old text. */
export async function oldTextsOf(
  asked: readonly { birth: Birth; path: string }[],
  { history, skip }: Gathering,
): Promise<(birth: Birth, path: string) => string | undefined> {
  const ids = asked.flatMap(({ birth, path }) => birth.since.get(path)?.before ?? []);
  const texts =
    history && (await textsOf(ids, history.versions).catch((error) => skip("git history", messageOf(error))));
  return (birth, path) => texts?.get(birth.since.get(path)?.before ?? "");
}
