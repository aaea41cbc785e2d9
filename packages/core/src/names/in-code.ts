import { searchedCode } from "../evidence/searched-code.ts";
import type { Gathering } from "../evidence/source.ts";
import type { Cluster } from "./clusters.ts";
import { spellingClusters, spellingSearches } from "./searches.ts";

export interface SpelledInCode {
  clusters: Cluster[];
  /** The spellings that the code has, as a word or as the name of a file or folder. */
  inCode: Set<string>;
}

export async function spelledInCode({ index, get }: Gathering): Promise<SpelledInCode> {
  const [clusters, searches] = await Promise.all([get(spellingClusters), get(spellingSearches), get(searchedCode)]);
  const stems = new Set(searches.length > 0 ? index.files.flatMap((path) => path.split(/[/.]/)) : []);
  const known = searches.filter(({ word, found }) => found || stems.has(word));
  return { clusters, inCode: new Set(known.map(({ word }) => word)) };
}
