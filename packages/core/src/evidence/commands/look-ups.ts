import type { ScriptReference } from "../../claims/claim.ts";
import { followsClone } from "../../claims/references/shell.ts";
import { groupBy, unique } from "../../collections.ts";
import { messageOf } from "../../errors.ts";
import { type PileFile, speaksForProject } from "../../pile/pile.ts";
import type { FileIndex } from "../../tree/file-index.ts";
import { folderOf, isWithin, joinPath } from "../../tree/paths.ts";
import { pastPaths } from "../paths/past.ts";
import type { Gathering } from "../source.ts";
import { manifestsOf, TOOLCHAINS } from "./manifests.ts";
import type { Answer, Manifest } from "./toolchain.ts";
import { type ScriptWitness, scriptWitnesses } from "./witness.ts";

export interface ScriptLookUp {
  reference: ScriptReference;
  /** "supplied": a dependency, a pattern or a file out of reach may define it, whatever git once saw. */
  status: Answer | "supplied";
  /** The one that defines it, or else the one that should. */
  manifest: Manifest | undefined;
  /** Those that it was sought in. */
  sought: Manifest[];
  witness?: ScriptWitness | undefined;
}

/** Programs are seldom named so, and scripts often are. */
const SCRIPT_LIKE =
  /:|^(?:build|dev|start|test|lint|format|fmt|check|type-?check|preview|clean|watch|coverage|e2e)(?:$|[-_])/;
const NEEDS_NO_MANIFEST = ["module", "file"];
/** A manifest that is gone says nothing of these that the command around them does not. */
const SECOND_TO_MANIFEST = ["dependency", "feature", "service"];
const VERSION_RANGE = /: *"[~^]?\d/;
const MAX_TRACED_FILES = 40;

/** The manifest that a `cd`, an option or a workspace filter picks, or else all of them. */
function soughtIn({ within, statement: { file } }: ScriptReference, manifests: Manifest[]): Manifest[] {
  if (within === undefined) return manifests;
  const folders = [joinPath(file.folder, within), joinPath(within)];
  const picked = manifests.filter(
    ({ path, packageName }) =>
      folders.includes(folderOf(path)) || packageName === within || packageName?.endsWith(`/${within}`),
  );
  return picked.length > 0 ? picked : manifests;
}

/** Whether it is a script of another package, and no program of those that were picked or of a workspace above them. */
function isSiblings(name: string, picked: Manifest[], manifests: Manifest[]): boolean {
  const inReach = manifests.filter((above) => picked.some(({ path }) => isWithin(folderOf(above.path), path)));
  return (
    manifests.some(({ names }) => names.includes(name)) &&
    !inReach.some(({ names, programs }) => names.includes(name) || programs?.(name))
  );
}

/** With manifests only in other parts of the project, the one that a file means may lie in a submodule, which is never read. */
function mayMeanSubmodule({ folder }: PileFile, manifests: readonly Manifest[], index: FileIndex): boolean {
  const isApart = ({ path }: Manifest): boolean => !path.startsWith(".") && !isWithin(folderOf(path), folder);
  return index.submodules.length > 0 && manifests.length > 0 && manifests.every(isApart);
}

function lookUp(reference: ScriptReference, manifests: Manifest[], index: FileIndex): ScriptLookUp {
  const {
    name,
    isOpen,
    within,
    toolchain,
    statement: { file },
  } = reference;
  // Yarn finds a script with a colon in any workspace, and a program may be the root's dependency.
  const sought = isOpen && name.includes(":") ? manifests : soughtIn(reference, manifests);
  const defining = sought.find(({ names }) => names.includes(name));
  if (defining) return { reference, status: "found", manifest: defining, sought };
  const above = sought.filter(({ path }) => isWithin(folderOf(path), file.folder));
  const [manifest] = (above.length > 0 ? above : [...sought]).sort(
    (a, b) =>
      (above.length > 0 ? folderOf(b.path).length - folderOf(a.path).length : 0) || b.names.length - a.names.length,
  );
  const answer = (status: ScriptLookUp["status"]): ScriptLookUp => ({ reference, status, manifest, sought });

  const isElsewhere = within !== undefined && sought === manifests && !index.isListed(joinPath(file.folder, within));
  if (isElsewhere || within?.startsWith("..") || sought.some(({ mayHave }) => mayHave?.(name)))
    return answer("supplied");
  if (sought === manifests && mayMeanSubmodule(file, manifests, index)) return answer("supplied");
  if (reference.isLater && sought.some(({ takesArguments }) => takesArguments)) return answer("supplied");
  if (isOpen && sought !== manifests && isSiblings(name, sought, manifests)) return answer("likely");
  if (isOpen && manifests.some(({ programs }) => programs?.(name))) return answer("supplied");
  const judged = TOOLCHAINS[toolchain].judge?.(reference, manifests, index);
  if (!manifest && !NEEDS_NO_MANIFEST.includes(reference.noun)) return answer("unknown");
  return answer(judged ?? (isOpen && !SCRIPT_LIKE.test(name) ? "unknown" : "absent"));
}

/** Whether a `cd` before it leads to a folder of which the project has nothing. A clone's own folder is no such thing. */
function isRunOutside(
  { name, trail: [folder] = [], statement }: ScriptReference,
  manifests: Manifest[],
  index: FileIndex,
): boolean {
  if (!folder || !/^\w[\w.-]*$/.test(folder) || index.endingIn(folder).length > 0) return false;
  return !followsClone(statement) && !manifests.some(({ names }) => names.includes(name));
}

async function withWitnesses(lookUps: ScriptLookUp[], { get, history, index }: Gathering): Promise<ScriptLookUp[]> {
  const open = lookUps.filter(
    ({ status, reference }) => status !== "found" && status !== "supplied" && reference.noun !== "module",
  );
  if (!history || open.length === 0) return lookUps;
  const paths = unique(
    [...open.flatMap(({ manifest }) => manifest ?? []), ...open.flatMap(({ sought }) => sought)].map(
      ({ path }) => path,
    ),
  );
  const revisions = await history.revisions(paths.slice(0, MAX_TRACED_FILES));
  const past = open.some(({ manifest }) => !manifest) ? await get(pastPaths) : undefined;
  for (const group of groupBy(open, ({ sought }) => sought.map(({ path }) => path).join("\n")).values()) {
    const { sought } = group[0];
    const witnessOf = scriptWitnesses(
      revisions.filter((revision) => sought.some(({ path }) => path === revision.path)),
    );
    for (const entry of group) {
      const {
        name,
        toolchain,
        noun,
        statement: { file },
      } = entry.reference;
      const wasManifest = (path: string): boolean =>
        TOOLCHAINS[toolchain].manifest.test(path) && (toolchain === "compose" || folderOf(path) === file.folder);
      const witness = witnessOf(name, (other) => sought.some(({ names }) => names.includes(other)));
      const definition = noun === "dependency" ? VERSION_RANGE : TOOLCHAINS[toolchain].definition;
      // In Cargo.toml, a key of an alias's name is a dependency, as that of a plugin's library often is.
      const isOther =
        definition?.test(witness?.line ?? "") === false || (noun === "alias" && witness?.path.endsWith("Cargo.toml"));
      if (sought.length > 0) entry.witness = isOther ? undefined : witness;
      else if (!SECOND_TO_MANIFEST.includes(noun))
        entry.witness = past?.files.find(({ path }) => wasManifest(path) && !index.isIgnored(path));
    }
  }
  return lookUps;
}

/** What the manifests say of each command of the pile. Only the toolchains that it uses are read. */
export async function scriptLookUps(gathering: Gathering): Promise<ScriptLookUp[]> {
  const { facts, index, skip } = gathering;
  const references = facts.references.flatMap((reference) =>
    reference.type === "script" && speaksForProject(reference.statement.file) ? reference : [],
  );
  const groups = [...groupBy(references, ({ toolchain }) => toolchain)].map(async ([toolchain, calls]) => {
    const manifests = await manifestsOf(TOOLCHAINS[toolchain], gathering);
    const answers = calls.map((reference) => lookUp(reference, manifests, index));
    // A pile that runs the tool in a checkout which is not here may mean that one wherever it names no folder.
    if (!calls.some((call) => isRunOutside(call, manifests, index))) return answers;
    return answers.map((one): ScriptLookUp => (one.status === "absent" ? { ...one, status: "unknown" } : one));
  });
  const lookUps = (await Promise.all(groups)).flat();
  return withWitnesses(lookUps, gathering).catch((error: unknown) => {
    skip("git history", messageOf(error));
    return lookUps;
  });
}
