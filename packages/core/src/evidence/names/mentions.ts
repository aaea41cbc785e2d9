import { isReadElsewhere } from "../../claims/code/foreign-names.ts";
import { type NameMention, namesOf } from "../../claims/code/names.ts";
import { statementsOfToday } from "../../claims/code/statements.ts";
import { groupBy } from "../../collections.ts";
import type { Gathering } from "../source.ts";
import { declares } from "../words/declarations.ts";
import type { Search } from "../words/search.ts";

/** One name, wherever the pile has it, with what is asked of the code about it. */
export interface NamedThing {
  name: string;
  mentions: [NameMention, ...NameMention[]];
  use: Search;
  declaration: Search;
  /** Each is a set of pieces from which, if all are found, the code may put the name together. */
  assemblies: Search[][];
}

const isPrefixSetting = (before: string, after: string): boolean =>
  /^_?["'`]/.test(after) && /prefix|env/i.test(before);
const endsLiteral = (_before: string, after: string): boolean => /^(?:["'`{%]|\$\{|#\{|\\\()/.test(after);
const followsValue = (before: string): boolean => /(?:[})]|\+ *["']|%[sv])$/.test(before);

/** `APP_DB_HOST` may be read as `"APP_" + key`, under a library's prefix setting, or as `${name}_HOST`. */
function assembliesOf(name: string): Search[][] {
  if (/[a-z]/.test(name) || isReadElsewhere(name)) return [];
  return [...name.matchAll(/_/g)].flatMap(({ index }) => {
    const prefix = name.slice(0, index);
    const rest: Search = { word: name.slice(name.lastIndexOf("_") + 1) };
    return [
      [{ word: `${prefix}_`, setting: endsLiteral }, rest],
      [{ word: prefix, setting: isPrefixSetting }, rest],
      [{ word: name.slice(index), setting: followsValue }],
    ];
  });
}

export async function namedThings({ facts }: Gathering): Promise<NamedThing[]> {
  const mentions = statementsOfToday(facts).flatMap(namesOf);
  return [...groupBy(mentions, ({ name }) => name)].map(([name, own]) => ({
    name,
    mentions: own,
    use: { word: name },
    declaration: { word: name, setting: declares },
    assemblies: assembliesOf(name),
  }));
}

/** Whether the project declares what stands before the dot, as in `Cart.addItem`, or takes it from a library. */
export async function owners({ get }: Gathering): Promise<Map<string, Search>> {
  const names = (await get(namedThings)).flatMap(({ mentions }) => mentions.flatMap(({ owner }) => owner ?? []));
  return new Map(names.filter((name) => /^[A-Z]/.test(name)).map((word) => [word, { word, setting: declares }]));
}

export async function nameSearches({ get }: Gathering): Promise<Search[]> {
  const own = (await get(namedThings)).flatMap(({ use, declaration, assemblies }) => [
    use,
    declaration,
    ...assemblies.flat(),
  ]);
  return [...own, ...(await get(owners)).values()];
}
