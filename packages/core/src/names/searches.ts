import type { Gathering } from "../evidence/source.ts";
import type { Search } from "../evidence/words/search.ts";
import { nameOf } from "../tree/paths.ts";
import { type Cluster, clustersOf } from "./clusters.ts";

export async function spellingClusters({ facts, project }: Gathering): Promise<Cluster[]> {
  return clustersOf(facts, nameOf(project));
}

/** Words with a space between them are no identifier, so the code has no say on them. */
export async function spellingSearches({ get }: Gathering): Promise<Search[]> {
  const spellings = (await get(spellingClusters)).flatMap(({ variants }) => variants.map(([{ text }]) => text));
  return spellings.filter((text) => !text.includes(" ")).map((word) => ({ word }));
}
