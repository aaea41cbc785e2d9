import { messageOf } from "../errors.ts";
import { type Gain, UNCOMMITTED } from "../git/history.ts";
import type { Statement } from "../parse/statement.ts";
import type { Span } from "../text/span.ts";
import type { Gathering } from "./source.ts";

/** A mention of a name, and the commit that took the name away. */
export interface Outlived<T> {
  mention: T;
  statement: Statement;
  span: Span;
  commit: string;
}

/**
 * The mentions that were committed only once their name was gone. Such a line often tells of the change, or means a
 * namesake, while an older one was overtaken.
 */
export async function lateAmong<T>(all: readonly Outlived<T>[], { history, skip }: Gathering): Promise<Map<T, Gain>> {
  const asked = all.filter(({ statement, commit }) => commit !== UNCOMMITTED && statement.file.origin === "project");
  if (!history || asked.length === 0) return new Map();
  const wordings = asked.map(({ commit, span, statement: { file, start, end } }) => ({
    commit,
    path: file.path,
    words: file.text.slice(start, end),
    name: file.text.slice(span.start, span.end),
  }));
  const gains = await history.writtenSince(wordings).catch((error: unknown) => skip("git history", messageOf(error)));
  return new Map(asked.flatMap(({ mention }, at) => (gains?.[at] ? [[mention, gains[at]] as const] : [])));
}
