import { toolKey } from "../../claims/code/tool-names.ts";
import type { VersionMention } from "../../claims/code/versions.ts";
import type { Gathering } from "../source.ts";
import { type Declared, declaredStack, entriesIn } from "../stack/manifests.ts";
import { type ComparedVersion, comparedVersions } from "../stack/versions.ts";
import { isOwn } from "../words/code-files.ts";
import { type Birth, oldTextsOf, withBirths } from "./births.ts";
import { keptUp } from "./subjects.ts";

/** Prose seldom spells a name as its package does. The same number on the same day shows which package it means. */
export interface OvertakenVersion extends ComparedVersion {
  birth: Birth;
}

const MIN_NAME_LENGTH = 3;
const MAX_KIN = 10;

/** The packages that have the subject in their names, as `jersey-client` has Jersey, and the project itself. */
function kinOf({ subjects, version, statement }: VersionMention, all: readonly Declared[]): Declared[] {
  const keys = subjects.map(toolKey).filter((key) => key.length >= MIN_NAME_LENGTH);
  const mayBeOwn = subjects[0] === "version" && statement.file.folder === "" && version.split(".").length === 3;
  const isKin = ({ name, role, manifest }: Declared): boolean =>
    role === "own"
      ? mayBeOwn && !manifest.path.includes("/")
      : role === "dependency" && keys.some((key) => toolKey(name).includes(key));
  return version.includes(".") ? all.filter(isKin).slice(0, MAX_KIN) : [];
}

function isAt(declared: { version?: string | undefined }, version: string): boolean {
  return `${/\d[\d.]*/.exec(declared.version ?? "")?.[0]}.`.startsWith(`${version}.`);
}

/** The versions of no package by name, which one of a like name had when their line was written, and none has now. */
export async function overtakenVersions(gathering: Gathering): Promise<OvertakenVersion[]> {
  const { get, history } = gathering;
  const untold = (await get(comparedVersions)).filter(({ comparison, mention }) => !comparison && !mention.isMinimum);
  if (!history || untold.length === 0) return [];
  const { declared } = await get(declaredStack);
  const all = [...declared.values()].flat().filter(({ manifest, version }) => version && isOwn(manifest.path));
  const { compare } = await import("../stack/ranges.ts");
  const refuted = untold.flatMap(({ mention, subject }) => {
    const kin = declared.has(toolKey(subject)) ? [] : kinOf(mention, all);
    return compare(mention, kin)?.agrees === false ? { statement: mention.statement, mention, kin } : [];
  });
  const born = await withBirths(keptUp(refuted, "versions", gathering), gathering);
  const oldText = await oldTextsOf(
    born.flatMap(({ birth, kin }) => kin.map(({ manifest }) => ({ birth, path: manifest.path }))),
    gathering,
  );

  async function wasAt({ name, manifest: { path } }: Declared, version: string, birth: Birth): Promise<boolean> {
    const entries = await entriesIn(path, oldText(birth, path) ?? "").catch(() => []);
    return entries.some((entry) => entry.name === name && isAt(entry, version));
  }

  const overtaken = born.map(async ({ mention, kin, birth }): Promise<OvertakenVersion[]> => {
    const held = await Promise.all(kin.map((one) => wasAt(one, mention.version, birth)));
    const meant = kin[held.indexOf(true)];
    return meant ? [{ mention, subject: meant.name, comparison: compare(mention, [meant]), birth }] : [];
  });
  return (await Promise.all(overtaken)).flat();
}
