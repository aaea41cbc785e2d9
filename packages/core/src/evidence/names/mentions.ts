import { isReadElsewhere } from "../../claims/code/foreign-names.ts";
import { argumentNamesOf, type NameMention, namesOf } from "../../claims/code/names.ts";
import { statementsOfToday } from "../../claims/code/statements.ts";
import { groupBy } from "../../collections.ts";
import type { Gathering } from "../source.ts";
import { declarationSearch, type Search } from "../words/search.ts";
import type { Setting } from "../words/sightings.ts";
import { ownProgramTest } from "./programs.ts";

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
/** In lower case it may be any word, so only `with_prefix("app")` and its like count. */
const isGivenAsPrefix = (before: string, after: string): boolean =>
  /env.*prefix\(["']$/i.test(before) && /^["']\)/.test(after);
const endsLiteral = (_before: string, after: string): boolean => /^(?:["'`{%]|\$\{|#\{|\\\()/.test(after);
const followsValue = (before: string): boolean => /(?:[})]|\+ *["']|%[sv])$/.test(before);

/** The words after the first of a dotted key, in a string or at the start of a line of settings. */
function opensKey(rest: string): Setting {
  const ending = new RegExp(`^\\.${rest.toLowerCase().replaceAll("_", "[._-]")}(?:["'}:]| ?=)`);
  return (before, after) => /(?:^|["']|\$\{)(?:\w+\.)*$/.test(before) && ending.test(after);
}

/** `APP_DB_HOST` may be read as `"APP_" + key`, under a library's prefix setting, as `${name}_HOST`, or for the key `app.db.host`. */
function assembliesOf(use: Search): Search[][] {
  const { word: name } = use;
  const piece = (word: string, setting?: Setting): Search => ({
    word,
    ...(setting && { setting }),
    ownCodeOnly: true,
    anySpellingWillDo: true,
    unless: use,
  });
  if (/[a-z]/.test(name) || isReadElsewhere(name)) return [];
  const [, first, others] = /^([A-Z\d]+)_(\w+)$/.exec(name) ?? [];
  const dotted = first && others ? [[piece(first.toLowerCase(), opensKey(others))]] : [];
  const joined = [...name.matchAll(/_/g)].flatMap(({ index }) => {
    const prefix = name.slice(0, index);
    const rest = piece(name.slice(name.lastIndexOf("_") + 1));
    const field = piece(name.slice(index + 1));
    return [
      [piece(`${prefix}_`, endsLiteral), rest],
      [piece(prefix, isPrefixSetting), rest],
      [piece(`${prefix}_`.toLowerCase(), isPrefixSetting), rest],
      [piece(`${prefix}_`, endsLiteral), field],
      [piece(prefix.toLowerCase(), isGivenAsPrefix), field],
      [piece(name.slice(index), followsValue)],
    ];
  });
  return [...joined, ...dotted];
}

export async function namedThings(gathering: Gathering): Promise<NamedThing[]> {
  const isOwnProgram = ownProgramTest(gathering);
  const mentions = statementsOfToday(gathering.facts).flatMap((statement) => [
    ...namesOf(statement),
    ...argumentNamesOf(statement, isOwnProgram),
  ]);
  return [...groupBy(mentions, ({ name }) => name)].map(([name, own]) => {
    const use = { word: name };
    // What the tests declare, such as a fixture, is the project's too.
    const declaration: Search = { ...declarationSearch(name), ownCodeOnly: false };
    // A subcommand or a hint is often a common word, whose declaration would be sought in every file.
    if (own.every(({ form }) => form === "argument" || form === "hint")) declaration.unless = use;
    return { name, mentions: own, use, declaration, assemblies: assembliesOf(use) };
  });
}

/** Whether the project declares what stands before the dot, as in `Cart.addItem`, or takes it from a library. */
export async function owners({ get }: Gathering): Promise<Map<string, Search>> {
  const names = (await get(namedThings)).flatMap(({ mentions }) => mentions.flatMap(({ owner }) => owner ?? []));
  return new Map(names.filter((name) => /^[A-Z]/.test(name)).map((word) => [word, declarationSearch(word)]));
}

export async function nameSearches({ get }: Gathering): Promise<Search[]> {
  const own = (await get(namedThings)).flatMap(({ use, declaration, assemblies }) => [
    use,
    declaration,
    ...assemblies.flat(),
  ]);
  return [...own, ...(await get(owners)).values()];
}
