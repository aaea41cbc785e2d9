import type { Gathering } from "../source.ts";
import { isHidden, type LookUp, pathLookUps } from "./look-ups.ts";
import { outsideParent } from "./near-misses.ts";
import { fatesOf, pastPaths } from "./past.ts";
import { type Witness, witnessOf } from "./witness.ts";

export interface MissingPath extends LookUp {
  witness?: Witness | undefined;
}

/** The references that lead nowhere, each with the commit that took it away where git saw one. */
export async function missingPaths(gathering: Gathering): Promise<MissingPath[]> {
  const { get, index } = gathering;
  const doubtful = (await get(pathLookUps)).filter(({ status, reference }) => status !== "found" || reference.glob);
  if (doubtful.length === 0) return [];
  const past = await get(pastPaths);
  const seen = doubtful.map((lookUp) => ({ lookUp, witness: witnessOf(lookUp, past, index) }));
  const traced = seen.flatMap(({ lookUp, witness }) => (lookUp.status !== "found" && witness?.removal.path) || []);
  const fates = await fatesOf(traced, gathering);

  return seen.flatMap(({ lookUp, witness }): MissingPath[] => {
    if (!witness) return lookUp.status === "absent" || outsideParent(lookUp) ? [lookUp] : [];
    const removal = fates.get(witness.removal.path) ?? witness.removal;
    // What was deleted and is ignored has only left git. A rename shows that the ignore rule is what is out of date.
    const isUntracked = isHidden(removal.path, index) && !(removal.renamedTo && index.isListed(removal.path));
    return isUntracked ? [] : [{ ...lookUp, witness: { ...witness, removal } }];
  });
}
