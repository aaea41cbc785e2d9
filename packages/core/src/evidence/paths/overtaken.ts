import { topicOf } from "../../claims/code/statements.ts";
import { paragraphAround } from "../../claims/records.ts";
import { hintedPathsOf, hintInCommand } from "../../claims/references/hints.ts";
import { groupBy } from "../../collections.ts";
import type { Statement } from "../../parse/statement.ts";
import { speaksForProject } from "../../pile/pile.ts";
import { overlaps } from "../../text/span.ts";
import { olderAmong } from "../late-lines.ts";
import type { Gathering } from "../source.ts";
import { companionPaths } from "./companions.ts";
import { type LookUp, lookUp, pathLookUps } from "./look-ups.ts";
import { type MissingPath, missingPaths, withWitnesses } from "./missing.ts";
import { pastPaths } from "./past.ts";
import { absentProcedures } from "./procedures.ts";
import { depthOf, readingsOf } from "./readings.ts";
import { signpostOf, type Witness } from "./witness.ts";

export type OvertakenPath = MissingPath & { witness: Witness };

/** Whether its own section or paragraph names the folder from which the path does lead somewhere. */
function isPlacedBySection({ reference, matches }: LookUp): boolean {
  const { statement } = reference;
  const named = paragraphAround(statement).match(/[\w.-]+\/(?=`)/g) ?? [];
  const words = [...statement.headings, topicOf(statement), ...named]
    .join(" ")
    .toLowerCase()
    .split(/[^\w.-]+/);
  return matches.some((match) => words.includes(signpostOf(match, reference)));
}

/** A path that only a longer one ends in may be meant to be short. It was not, if it was whole when it was written. */
async function movedPaths({ get }: Gathering): Promise<LookUp[]> {
  const reported = new Set((await get(missingPaths)).map(({ reference }) => reference));
  const short = (await get(pathLookUps)).filter(
    ({ status, reference }) => status === "elsewhere" && !reported.has(reference) && depthOf(reference.path) > 1,
  );
  if (short.length === 0) return [];
  const past = await get(pastPaths);
  return short
    .filter((one) => past.at(one.readings[0]?.path ?? "") && !isPlacedBySection(one))
    .map((one) => ({ ...one, status: "absent" }));
}

/** The hints at a path that git saw go, on lines that were there before it went. */
export async function overtakenPaths(gathering: Gathering): Promise<OvertakenPath[]> {
  const { facts, index, history } = gathering;
  if (!history) return [];
  const isOfProject = ({ file }: Statement): boolean => file.origin === "project" && speaksForProject(file);
  const claimed = groupBy(facts.references, ({ statement }) => statement);
  const inText = facts.statements
    .filter(isOfProject)
    .flatMap(hintedPathsOf)
    .filter(({ statement, span }) => !claimed.get(statement)?.some((other) => overlaps(other.span, span)));
  const inCommands = facts.references.flatMap(hintInCommand).filter(({ statement }) => isOfProject(statement));
  const absent = [...inText, ...inCommands]
    .map((hint) => lookUp(hint, readingsOf(hint, index), index))
    .filter(({ status }) => status === "absent");
  const moved = await movedPaths(gathering);
  const hinted = await withWitnesses([...absent, ...moved, ...absentProcedures(gathering)], gathering);
  const gone = [...hinted, ...(await companionPaths(gathering))].filter((one): one is OvertakenPath => !!one.witness);
  return olderAmong(
    gone.map((mention) => ({ ...mention.reference, mention, commit: mention.witness.removal.commit })),
    gathering,
  );
}
