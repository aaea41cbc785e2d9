import { statementsOfToday } from "../../claims/code/statements.ts";
import { locationsOf, type Relation } from "../../claims/code/structure.ts";
import { joinPath } from "../../tree/paths.ts";
import { readTexts } from "../../tree/tree.ts";
import type { Gathering } from "../source.ts";
import { isCode } from "../words/code-files.ts";
import { declarationSearch, type Search } from "../words/search.ts";
import { codeText, sightingIn } from "../words/sightings.ts";
import { inAnySpelling, partsOf } from "../words/spelling.ts";

export interface StatedLocation {
  relation: Relation;
  /** The files that the path may mean. */
  paths: [string, ...string[]];
  /** The one of them that has the name. */
  holder: string | undefined;
  /** For a symbol that none of them has: where it is declared. */
  declaration: Search | undefined;
}

/** A file that passes on everything of another has names that it never spells. */
export const PASSES_ON = /\bexport \*|\bimport \*|::\*;|\.\.\.require\(/;

/** The locations whose file exists. A missing file is a matter for the check of paths. */
export async function statedLocations({ facts, index, tree }: Gathering): Promise<StatedLocation[]> {
  const stated = statementsOfToday(facts)
    .flatMap(locationsOf)
    .map((relation) => {
      const path = joinPath(relation.object);
      return { relation, files: isCode(path) ? index.endingIn(path) : [] };
    });
  const texts = await readTexts(
    tree,
    stated.flatMap(({ files }) => files),
  );
  return stated.flatMap(({ relation, files: [first, ...others] }): StatedLocation[] => {
    if (first === undefined || !texts.has(first)) return [];
    const { subject } = relation;
    const paths: StatedLocation["paths"] = [first, ...others];
    const isSymbol =
      /^\w+$/.test(subject) && (partsOf(subject).length > 1 || relation.statement.text.includes(`\`${subject}`));
    const holder = isSymbol
      ? paths.find((path) => sightingIn(codeText(path, texts.get(path) ?? ""), inAnySpelling(subject)))
      : undefined;
    const isPassedOn = paths.some((path) => PASSES_ON.test(texts.get(path) ?? "") || inAnySpelling(subject).test(path));
    const declaration = isSymbol && !holder && !isPassedOn ? declarationSearch(subject) : undefined;
    return [{ relation, paths, holder, declaration }];
  });
}

export async function locationSearches({ get }: Gathering): Promise<Search[]> {
  return (await get(statedLocations)).flatMap(({ declaration }) => declaration ?? []);
}
