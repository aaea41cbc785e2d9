import { messageOf } from "../errors.ts";
import { UNCOMMITTED } from "../git/history.ts";
import type { Statement } from "../parse/statement.ts";
import type { Gathering } from "./source.ts";

/** A mention of a name, and the commit that took the name away. */
export interface Outlived<T> {
  mention: T;
  statement: Statement;
  commit: string;
}

/**
 * The mentions that were committed only once their name was gone. Such a line often tells of the change, or means a
 * namesake, while an older one was overtaken.
 */
export async function lateAmong<T>(all: readonly Outlived<T>[], { history, skip }: Gathering): Promise<Set<T>> {
  const asked = all.filter(({ statement, commit }) => commit !== UNCOMMITTED && statement.file.origin === "project");
  if (!history || asked.length === 0) return new Set();
  const wordings = asked.map(({ commit, statement: { file, start, end } }) => ({
    commit,
    path: file.path,
    words: file.text.slice(start, end),
  }));
  const areLate = await history.writtenSince(wordings).catch((error: unknown) => skip("git history", messageOf(error)));
  return new Set(asked.filter((_, at) => areLate?.[at]).map(({ mention }) => mention));
}
