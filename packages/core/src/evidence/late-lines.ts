import { messageOf } from "../errors.ts";
import { type Age, type Gain, UNCOMMITTED } from "../git/history.ts";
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
 * A line that was committed only once its name was gone often tells of the change, or means a namesake, while an older
 * one was overtaken.
 */
export async function agesOf<T>(all: readonly Outlived<T>[], { history, skip }: Gathering): Promise<Map<T, Age>> {
  const asked = all.filter(({ statement, commit }) => commit !== UNCOMMITTED && statement.file.origin === "project");
  if (!history || asked.length === 0) return new Map();
  const wordings = asked.map(({ commit, span, statement: { file, start, end } }) => ({
    commit,
    path: file.path,
    words: file.text.slice(start, end),
    name: file.text.slice(span.start, span.end),
  }));
  const ages = await history.writtenSince(wordings).catch((error: unknown) => skip("git history", messageOf(error)));
  return new Map(asked.flatMap(({ mention }, at) => (ages?.[at] ? [[mention, ages[at]] as const] : [])));
}

export function gainOf(age: Age | undefined): Gain | undefined {
  return age === "older" ? undefined : age;
}

/** The mentions whose line was there before their name went. */
export async function olderAmong<T>(all: readonly Outlived<T>[], gathering: Gathering): Promise<T[]> {
  return [...(await agesOf(all, gathering))].flatMap(([mention, age]) => (age === "older" ? [mention] : []));
}
