import { type HintedPackage, packageHintsOf } from "../../claims/code/package-hints.ts";
import { statementsOfToday } from "../../claims/code/statements.ts";
import { toolKey } from "../../claims/code/tool-names.ts";
import { unique } from "../../collections.ts";
import { messageOf } from "../../errors.ts";
import { nameOf } from "../../tree/paths.ts";
import { olderAmong } from "../late-lines.ts";
import type { Gathering } from "../source.ts";
import { isOwn } from "../words/code-files.ts";
import { mayBeInSubmodule } from "../words/past.ts";
import { searchCode } from "../words/search.ts";
import { type DroppedPackage, droppedPackages } from "./dropped-packages.ts";
import { declaredStack, lockedStack } from "./manifests.ts";

export interface FormerPackage extends DroppedPackage {
  key: string;
  mention: HintedPackage;
}

async function outlivedHints(gathering: Gathering): Promise<FormerPackage[]> {
  const { facts, get, history, index, project, skip } = gathering;
  const statements = statementsOfToday(facts).filter(({ file }) => file.origin === "project");
  if (!history || statements.length === 0) return [];
  const { manifests } = await get(declaredStack);
  if (manifests.some(({ path, entries }) => !entries && isOwn(path))) return [];
  const dropped = await droppedPackages(history.versions, gathering).catch((error: unknown) =>
    skip("git history", messageOf(error)),
  );
  if (!dropped?.size) return [];
  const keys = new Set([...dropped.keys()].filter((key) => key !== toolKey(nameOf(project))));
  const outlived = statements
    .flatMap((statement) => packageHintsOf(statement, keys))
    .flatMap((hint) => {
      const key = toolKey(hint.name);
      const one = dropped.get(key);
      if (!one || mayBeInSubmodule(one.departure, index.submodules)) return [];
      return { ...hint, mention: { ...one, key, mention: hint }, commit: one.departure.change.commit };
    });
  return olderAmong(outlived, gathering);
}

/** The hints at a package that left the manifests after their line was written, and that the code no longer names. */
export async function formerPackages(gathering: Gathering): Promise<FormerPackage[]> {
  const hints = await outlivedHints(gathering);
  if (hints.length === 0) return [];
  // Another package may bring it along.
  const { declared: locked } = await gathering.get(lockedStack);
  const gone = hints.filter(({ name }) => !locked.has(toolKey(name)));
  // Few audits come this far, so these words have a pass of their own.
  const isSearched = await searchCode([async () => unique(gone.map(({ use }) => use))], gathering);
  return isSearched ? gone.filter(({ use }) => !use.found && !use.respelled) : [];
}
