import type { Reference } from "../../claims/claim.ts";
import { groupBy, uniqueBy } from "../../collections.ts";
import type { PileFile } from "../../pile/pile.ts";
import { scriptLookUps } from "../commands/look-ups.ts";
import type { Gathering } from "../source.ts";
import { pathLookUps } from "./look-ups.ts";
import { missingPaths } from "./missing.ts";
import { isMeantAsPath } from "./signs.ts";

const MIN_UNKNOWN = 10;
const MIN_SHARE = 0.8;

export interface ForeignFile {
  /** One reference for each name that the project never had. */
  unknown: Reference[];
  total: number;
}

/** The files nearly all of whose references never existed here. */
export async function foreignFiles({ get }: Gathering): Promise<Map<PileFile, ForeignFile>> {
  const [paths, missing, scripts] = await Promise.all([get(pathLookUps), get(missingPaths), get(scriptLookUps)]);
  const unknown = new Set<Reference>([
    ...missing.filter((entry) => !entry.witness && isMeantAsPath(entry)).map(({ reference }) => reference),
    ...scripts.filter(({ status, witness }) => status === "absent" && !witness).map(({ reference }) => reference),
  ]);
  const known = [
    ...paths.filter(({ matches, status }) => status === "found" || matches.length > 0),
    ...scripts.filter(({ status }) => status === "found"),
    ...[...missing, ...scripts].filter(({ witness }) => witness),
  ].map(({ reference }) => reference);

  const foreign = new Map<PileFile, ForeignFile>();
  for (const [file, references] of groupBy([...unknown, ...known], ({ statement }) => statement.file)) {
    const names = uniqueBy(references, (reference) => (reference.type === "path" ? reference.path : reference.name));
    const strange = names.filter((reference) => unknown.has(reference));
    if (!file.isProcedure && strange.length >= MIN_UNKNOWN && strange.length >= names.length * MIN_SHARE)
      foreign.set(file, { unknown: strange, total: names.length });
  }
  return foreign;
}
