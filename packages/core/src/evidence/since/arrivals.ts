import type { PathReference } from "../../claims/claim.ts";
import { isAwaited, mayAwaitPath } from "../../claims/code/lacks.ts";
import type { Mention } from "../../claims/code/statements.ts";
import { diagramPathsOf, isDiagram } from "../../claims/references/diagrams.ts";
import { textPathsOf } from "../../claims/references/text-paths.ts";
import { groupBy } from "../../collections.ts";
import type { Change } from "../../git/versions.ts";
import type { Statement } from "../../parse/statement.ts";
import { isWithin } from "../../tree/paths.ts";
import { lookUp } from "../paths/look-ups.ts";
import { diagramReadings, readingsOf } from "../paths/readings.ts";
import type { Gathering } from "../source.ts";
import { isCode } from "../words/code-files.ts";
import { type Birth, type Compared, withBirths } from "./births.ts";
import { descriptionsOf, keptUp } from "./subjects.ts";

/** A path that is said not to be there yet, and is. */
export interface AwaitedPath extends Mention {
  path: string;
}

export interface ArrivedPath extends AwaitedPath {
  birth: Birth;
  arrival: Change;
}

function pathsInBlock(statements: readonly Statement[]): readonly PathReference[] {
  if (!statements.some(mayAwaitPath)) return [];
  if (statements[0]?.kind !== "code") return statements.filter(mayAwaitPath).flatMap(textPathsOf);
  return isDiagram(statements) ? diagramPathsOf(statements) : [];
}

function awaitedPaths(gathering: Gathering): AwaitedPath[] {
  const { facts, index } = gathering;
  const named = [...groupBy(descriptionsOf(facts), ({ block }) => block).values()].flatMap(pathsInBlock);
  const awaited = keptUp(named.filter(isAwaited), "planned paths", gathering);
  const drawn = awaited.length > 0 ? diagramReadings(named, index) : undefined;
  return awaited.flatMap((reference) => {
    const { status, matches } = lookUp(reference, drawn?.get(reference) ?? readingsOf(reference, index), index);
    const { statement, span } = reference;
    return status === "found" && matches[0] ? { statement, span, path: matches[0] } : [];
  });
}

export async function arrivedPaths(gathering: Gathering): Promise<Compared<AwaitedPath, ArrivedPath>> {
  const awaited = awaitedPaths(gathering);
  if (!gathering.history) return { overtaken: [], untold: awaited };
  const { files } = gathering.index;
  const overtaken = (await withBirths(awaited, gathering)).flatMap((one) => {
    const { path, birth } = one;
    // A page or a `.gitkeep` only holds a folder's place.
    const fills = (file: string): boolean =>
      file === path || (isWithin(path, file) && isCode(file) && !file.includes("/."));
    if (birth.filesAmong(files).some(fills)) return [];
    const arrival = birth.since.get(files.find(fills) ?? "");
    return arrival ? { ...one, arrival } : [];
  });
  return { overtaken, untold: [] };
}
