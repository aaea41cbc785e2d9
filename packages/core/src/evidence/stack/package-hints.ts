import { type HintedPackage, packageHintsOf } from "../../claims/code/dependencies.ts";
import { statementsOfToday } from "../../claims/code/statements.ts";
import { toolKey } from "../../claims/code/tool-names.ts";
import { groupBy } from "../../collections.ts";
import type { Gathering } from "../source.ts";
import type { Search } from "../words/search.ts";
import { declaredStack } from "./manifests.ts";

export interface PackageHint {
  key: string;
  mentions: HintedPackage[];
  use: Search;
}

/** The words that may name a package, and that no manifest has today. */
export async function packageHints({ facts, get, history }: Gathering): Promise<PackageHint[]> {
  const all = history ? statementsOfToday(facts).flatMap(packageHintsOf) : [];
  if (all.length === 0) return [];
  const { declared } = await get(declaredStack);
  const names = [...declared.keys()].join(" ");
  // "Supabase" is there with any package of its family.
  return [...groupBy(all, ({ name }) => toolKey(name))]
    .filter(([key]) => !names.includes(key))
    .map(([key, mentions]) => ({
      key,
      mentions,
      use: { word: mentions[0].name.replace(/^@.*\//, ""), anySpellingWillDo: true },
    }));
}

export async function packageHintSearches({ get }: Gathering): Promise<Search[]> {
  return (await get(packageHints)).map(({ use }) => use);
}
