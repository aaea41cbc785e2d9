import type { Facts } from "../checks/check.ts";
import type { History } from "../git/history.ts";
import type { Machine } from "../pile/machine.ts";
import type { FileIndex } from "../tree/file-index.ts";
import type { Tree } from "../tree/tree.ts";
import type { Instruments } from "./instruments.ts";

export interface Surroundings {
  /** The project's absolute path. */
  project: string;
  tree: Tree;
  index: FileIndex;
  history: History | undefined;
  machine: Machine | undefined;
  instruments?: Instruments | undefined;
}

export interface Gathering extends Surroundings {
  facts: Facts;
  /** Another source's evidence. Each is gathered once for an audit. */
  get<T>(source: EvidenceSource<T>): Promise<T>;
  /** Waits for a source that somebody else has asked for, whatever comes of it. */
  after(source: EvidenceSource<unknown>): Promise<void>;
  /** Records in the report that something went unchecked. */
  skip(what: string, why: string): void;
}

/** Fetches, in batches, what the repository says about the names in the pile. */
export type EvidenceSource<T> = (gathering: Gathering) => Promise<T>;

export function startGathering(surroundings: Surroundings, facts: Facts, skip: Gathering["skip"]): Gathering {
  const gathered = new Map<EvidenceSource<unknown>, Promise<unknown>>();
  const gathering: Gathering = {
    ...surroundings,
    facts,
    skip,
    get<T>(source: EvidenceSource<T>): Promise<T> {
      if (!gathered.has(source)) gathered.set(source, source(gathering));
      return gathered.get(source) as Promise<T>;
    },
    async after(source) {
      await Promise.allSettled([gathered.get(source)]);
    },
  };
  return gathering;
}
