import type { Gathering } from "../evidence/source.ts";
import { nameOf } from "../tree/paths.ts";
import { type Cluster, clustersOf } from "./clusters.ts";

export interface SpelledInCode {
  clusters: Cluster[];
  /** The spellings that the code has, as a word or as the name of a file or folder. */
  inCode: Set<string>;
}

export async function spelledInCode({ facts, project, index }: Gathering): Promise<SpelledInCode> {
  const clusters = clustersOf(facts, nameOf(project));
  const texts = clusters.flatMap(({ variants }) => variants.map(([{ text }]) => text));
  const stems = new Set(texts.length > 0 ? index.files.flatMap((path) => path.split(/[/.]/)) : []);
  return { clusters, inCode: new Set(texts.filter((text) => stems.has(text))) };
}
