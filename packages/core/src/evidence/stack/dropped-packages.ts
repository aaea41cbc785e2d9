import { toolKey } from "../../claims/code/tool-names.ts";
import { textsOf, type Versions } from "../../git/versions.ts";
import type { Entry } from "../ecosystems/ecosystem.ts";
import { recentChanges } from "../reach.ts";
import type { Gathering } from "../source.ts";
import { isOwn, isWitness } from "../words/code-files.ts";
import { type Departure, regroupingsAmong } from "../words/past.ts";
import type { Search } from "../words/search.ts";
import { codeText, sightingIn } from "../words/sightings.ts";
import { declaredStack, entriesIn, hasFamily, isManifest } from "./manifests.ts";

/** A package that a manifest had, and that none has today. */
export interface DroppedPackage {
  /** As the manifest wrote it. */
  name: string;
  /** The change to a manifest that last had it. */
  departure: Departure;
  /** Whether the code still names it. */
  use: Search;
}

const MAX_VERSIONS = 200;
/** They hold images and runtimes, and no packages. */
const NO_PACKAGES = /compose[^/]*$|Dockerfile[^/]*$/i;

/** Each name by which prose may know a package, and the search that tells whether the code still knows it so. */
function namesOf({ name, role }: Entry): [key: string, use: Search][] {
  const [, scope, own = name.replace(/\/v\d+$/, "").replace(/^.*[/:]/, "")] = /^@([^/]+)\/(.+)/.exec(name) ?? [];
  // Without a scope, a project's own name is that of its title and its folder too.
  if (role !== "dependency" && !(role === "own" && scope)) return [];
  if (!scope) return [[toolKey(own), { word: own, anySpellingWillDo: true }]];
  const whole: [string, Search] = [toolKey(name), { word: own, setting: (before) => before.endsWith(`@${scope}/`) }];
  // A company's name stands for none of its packages, as that of a product does.
  const isProducts = role === "dependency" && (scope.includes("-") || own.includes(scope));
  return isProducts ? [whole, [toolKey(scope), { word: scope, anySpellingWillDo: true }]] : [whole];
}

/** By each of their names. */
export async function droppedPackages(versions: Versions, { get }: Gathering): Promise<Map<string, DroppedPackage>> {
  const changes = await get(recentChanges);
  const regroupings = regroupingsAmong(changes);
  const olds = changes
    .filter(({ path, before }) => before && isManifest(path) && !NO_PACKAGES.test(path))
    .filter(({ path }) => isOwn(path) && isWitness(path))
    .slice(0, MAX_VERSIONS);
  const texts = await textsOf(
    olds.flatMap(({ before }) => before ?? []),
    versions,
  );
  const stack = await get(declaredStack);
  const seen = new Set<string>();
  const dropped = new Map<string, DroppedPackage>();
  for (const change of olds) {
    const file = codeText(change.path, texts.get(change.before ?? "") ?? "");
    for (const entry of await entriesIn(change.path, file.text).catch(() => [])) {
      const { name } = entry;
      if (seen.has(name)) continue;
      seen.add(name);
      for (const [key, use] of namesOf(entry).filter(([key]) => !hasFamily(stack, key) && !dropped.has(key))) {
        const last = sightingIn(file, name);
        const changedSubmodules = regroupings.has(change.commit);
        if (last) dropped.set(key, { name, departure: { change, last, wasDeclared: true, changedSubmodules }, use });
      }
    }
  }
  return dropped;
}
