import type { Removal } from "../../git/history.ts";
import type { FileIndex } from "../../tree/file-index.ts";
import { nameOf } from "../../tree/paths.ts";
import type { Gathering } from "../source.ts";
import { isHidden, type LookUp, pathLookUps } from "./look-ups.ts";
import { outsideParent } from "./near-misses.ts";
import { fatesOf, type Past, pastPaths } from "./past.ts";
import { isInPassing } from "./weight.ts";
import { type Witness, witnessOf } from "./witness.ts";

/** What the name of a file or folder gains when it becomes the pattern for each developer's own. */
const TEMPLATE = /[._-](?:example|sample|template|dist|seed|default)s?\b/;

const MAX_TRIED = 20;

export interface MissingPath extends LookUp {
  witness?: Witness | undefined;
}

/** What is gone and ignored lives on in each checkout, unless code was renamed, and the ignore rule is what is out of date. */
function hasOnlyLeftGit({ path, renamedTo }: Removal, index: FileIndex): boolean {
  if (!isHidden(path, index)) return false;
  return !renamedTo || !index.isListed(path) || TEMPLATE.test(renamedTo.replace(path.replace(/\.\w+$/, ""), ""));
}

/** A folder lives on too when the files that it last held are now ignored. */
function isEmptiedByIgnoring({ path, commit, renamedTo }: Removal, past: Past, index: FileIndex): boolean {
  if (renamedTo) return false;
  const last = past.files.filter((file) => file.commit === commit && file.path.startsWith(`${path}/`));
  return last.length > 0 && last.slice(0, MAX_TRIED).every((file) => index.isIgnored(file.path));
}

/** A sentence that has the new name beside the old one knows of the change. */
function namesSuccessor({ reference }: LookUp, { path, renamedTo }: Removal): boolean {
  if (!renamedTo || !isInPassing(reference)) return false;
  const name = nameOf(renamedTo) === nameOf(path) ? renamedTo : nameOf(renamedTo);
  return reference.statement.text
    .split(/[^\w./-]+/)
    .some((word) => `/${word}`.replace(/[./]$/, "").endsWith(`/${name}`));
}

/** Those that lead nowhere, each with the commit that took it away where git saw one. */
export async function withWitnesses(lookUps: readonly LookUp[], gathering: Gathering): Promise<MissingPath[]> {
  const { get, index } = gathering;
  const doubtful = lookUps.filter(({ status, reference }) => status !== "found" || reference.glob);
  if (doubtful.length === 0) return [];
  const past = await get(pastPaths);
  const seen = doubtful.map((lookUp) => ({ lookUp, witness: witnessOf(lookUp, past, index) }));
  const traced = seen.flatMap(({ lookUp, witness }) => (lookUp.status !== "found" && witness?.removal.path) || []);
  const fates = await fatesOf(traced, gathering);

  return seen.flatMap(({ lookUp, witness }): MissingPath[] => {
    if (!witness) return lookUp.status === "absent" || outsideParent(lookUp) ? [lookUp] : [];
    const removal = fates.get(witness.removal.path) ?? witness.removal;
    return hasOnlyLeftGit(removal, index) ||
      isEmptiedByIgnoring(removal, past, index) ||
      namesSuccessor(lookUp, removal)
      ? []
      : [{ ...lookUp, witness: { ...witness, removal } }];
  });
}

export async function missingPaths(gathering: Gathering): Promise<MissingPath[]> {
  return withWitnesses(await gathering.get(pathLookUps), gathering);
}
