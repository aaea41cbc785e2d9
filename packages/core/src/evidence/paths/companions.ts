import type { PathReference } from "../../claims/claim.ts";
import { statementsOfToday } from "../../claims/code/statements.ts";
import { cueAbout, tellsOfItsEnd } from "../../claims/existence.ts";
import { extensionOf, isFileName, isSourceFile } from "../../claims/references/path-shapes.ts";
import { textPathsOf } from "../../claims/references/text-paths.ts";
import { isMainInstruction } from "../../pile/traits.ts";
import { outdatingCommits } from "../outdating-commits.ts";
import type { Gathering } from "../source.ts";
import { lookUp } from "./look-ups.ts";
import { type MissingPath, missingPaths } from "./missing.ts";
import { fatesOf, pastPaths } from "./past.ts";
import { readingsOf, tailOf } from "./readings.ts";

/** A program may write a data file again, and an example or a ban holds without its file. */
function mayBeClaim(reference: PathReference): boolean {
  const { path, glob, statement, span } = reference;
  if (glob || (isFileName(path) && !isSourceFile(path) && !extensionOf(path).startsWith("md"))) return false;
  // Such a line is often written just ahead of the removal.
  if (tellsOfItsEnd(statement, span)) return false;
  return !/example|negated/.test(cueAbout(statement, span) ?? "");
}

/** The paths under some doubt that left with a name that is proved gone. */
export async function companionPaths(gathering: Gathering): Promise<MissingPath[]> {
  const { facts, get, index } = gathering;
  const commits = await get(outdatingCommits);
  if (commits.size === 0) return [];
  const past = await get(pastPaths);
  const witnessed = new Set(
    (await get(missingPaths)).flatMap(({ reference, witness }) => (witness ? reference.span : [])),
  );
  const seen = statementsOfToday(facts)
    .filter(({ kind, file }) => kind !== "code" && file.origin === "project" && isMainInstruction(file))
    .flatMap(textPathsOf)
    .filter(({ span }) => !witnessed.has(span))
    .map((reference) => lookUp(reference, readingsOf(reference, index), index))
    .filter(({ status, reference }) => status === "absent" && mayBeClaim(reference))
    .flatMap((one) => {
      const exact = one.readings.flatMap(({ path }) => past.at(path) ?? []);
      const namesakes = past.endingIn(tailOf(one.reference.path));
      const removal = exact[0] ?? (namesakes.length === 1 ? namesakes[0] : undefined);
      return removal && commits.has(removal.commit) && !index.isIgnored(removal.path) ? { one, removal } : [];
    });
  const fates = await fatesOf(
    seen.map(({ removal }) => removal.path),
    gathering,
  );
  return seen.map(({ one, removal }) => ({
    ...one,
    witness: { removal: fates.get(removal.path) ?? removal, base: "", isCertain: false },
  }));
}
