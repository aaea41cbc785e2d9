import type { HintedPackage } from "../../claims/code/dependencies.ts";
import { toolKey } from "../../claims/code/tool-names.ts";
import { messageOf } from "../../errors.ts";
import { textsOf, type Versions } from "../../git/versions.ts";
import { olderAmong } from "../late-lines.ts";
import { recentChanges } from "../reach.ts";
import { searchedCode } from "../searched-code.ts";
import type { Gathering } from "../source.ts";
import { isOwn, isWitness } from "../words/code-files.ts";
import { type Departure, mayBeInSubmodule } from "../words/past.ts";
import { codeText, sightingIn } from "../words/sightings.ts";
import { declaredStack, entriesIn, isManifest } from "./manifests.ts";
import { packageHints } from "./package-hints.ts";

export interface FormerPackage {
  key: string;
  mention: HintedPackage;
  departure: Departure;
}

const MAX_VERSIONS = 200;

/** For each of these packages, the change to a manifest that last had it as a dependency. */
async function departuresAmong(
  keys: readonly string[],
  versions: Versions,
  { get }: Gathering,
): Promise<Map<string, Departure>> {
  const olds = (await get(recentChanges))
    .filter(({ path, before }) => before && isManifest(path) && isOwn(path) && isWitness(path))
    .slice(0, MAX_VERSIONS);
  const texts = await textsOf(
    olds.flatMap(({ before }) => before ?? []),
    versions,
  );
  const departures = new Map<string, Departure>();
  for (const change of olds) {
    const file = codeText(change.path, texts.get(change.before ?? "") ?? "");
    const plain = file.text.toLowerCase().replace(/[._-]/g, "");
    const open = keys.filter((key) => !departures.has(key) && plain.includes(key));
    const entries = open.length > 0 ? await entriesIn(change.path, file.text).catch(() => []) : [];
    for (const { name, role } of entries) {
      const last = role === "dependency" && open.includes(toolKey(name)) && sightingIn(file, name);
      if (last) departures.set(toolKey(name), { change, last, wasDeclared: true });
    }
  }
  return departures;
}

/** The hints at a package that left the manifests after their line was written, and that the code no longer names. */
export async function formerPackages(gathering: Gathering): Promise<FormerPackage[]> {
  const { get, history, index, skip } = gathering;
  const hints = await get(packageHints);
  if (!history || hints.length === 0 || !(await get(searchedCode))) return [];
  const unused = hints.filter(({ use }) => !use.found && !use.respelled);
  const { manifests } = await get(declaredStack);
  if (unused.length === 0 || manifests.some(({ path, entries }) => !entries && isOwn(path))) return [];
  const keys = unused.map(({ key }) => key);
  const departures = await departuresAmong(keys, history.versions, gathering).catch((error: unknown) =>
    skip("git history", messageOf(error)),
  );
  const gone = unused.flatMap(({ key, mentions }) => {
    const departure = departures?.get(key);
    if (!departure || mayBeInSubmodule(departure, index.submodules)) return [];
    return mentions.map((mention) => ({ key, mention, departure }));
  });
  return olderAmong(
    gone.map((one) => ({ ...one.mention, mention: one, commit: one.departure.change.commit })),
    gathering,
  );
}
