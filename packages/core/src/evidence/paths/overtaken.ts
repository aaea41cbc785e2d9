import { hintedPathsOf } from "../../claims/references/hints.ts";
import { groupBy } from "../../collections.ts";
import { speaksForProject } from "../../pile/pile.ts";
import { overlaps } from "../../text/span.ts";
import { olderAmong } from "../late-lines.ts";
import type { Gathering } from "../source.ts";
import { lookUp } from "./look-ups.ts";
import { type MissingPath, withWitnesses } from "./missing.ts";
import { readingsOf } from "./readings.ts";
import type { Witness } from "./witness.ts";

export type OvertakenPath = MissingPath & { witness: Witness };

/** The hints at a path that git saw go, on lines that were there before it went. */
export async function overtakenPaths(gathering: Gathering): Promise<OvertakenPath[]> {
  const { facts, index, history } = gathering;
  if (!history) return [];
  const claimed = groupBy(facts.references, ({ statement }) => statement);
  const absent = facts.statements
    .filter(({ file }) => file.origin === "project" && speaksForProject(file))
    .flatMap(hintedPathsOf)
    .filter(({ statement, span }) => !claimed.get(statement)?.some((other) => overlaps(other.span, span)))
    .map((hint) => lookUp(hint, readingsOf(hint, index), index))
    .filter(({ status }) => status === "absent");
  const gone = (await withWitnesses(absent, gathering)).filter((one): one is OvertakenPath => !!one.witness);
  return olderAmong(
    gone.map((mention) => ({ ...mention.reference, mention, commit: mention.witness.removal.commit })),
    gathering,
  );
}
