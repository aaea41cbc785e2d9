import { statementsOfToday } from "../../claims/code/statements.ts";
import { toolKey } from "../../claims/code/tool-names.ts";
import { versionHintsOf } from "../../claims/code/version-hints.ts";
import type { VersionMention } from "../../claims/code/versions.ts";
import { groupBy } from "../../collections.ts";
import type { Statement } from "../../parse/statement.ts";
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

interface Candidate {
  statement: Statement;
  mention: VersionMention;
  /** What it may be the version of. */
  kin: Declared[];
}

/** A hint may mean each package or pinned tool whose name, without its scope or host, stands before it. */
function hintedAmong(hints: readonly VersionMention[], all: readonly Declared[]): Candidate[] {
  const byName = groupBy(
    all.filter(({ role }) => role !== "own"),
    ({ name }) => toolKey(name.replace(/^.*[/:]/, "")),
  );
  return hints.map((mention) => ({
    statement: mention.statement,
    mention,
    kin: mention.subjects.flatMap((subject) => byName.get(toolKey(subject)) ?? []),
  }));
}

function isAt(declared: { version?: string | undefined }, version: string): boolean {
  return `${/\d[\d.]*/.exec(declared.version ?? "")?.[0]}.`.startsWith(`${version}.`);
}

/** The versions of no package by name, and the hints, each with the packages that it may mean. */
async function candidates({ facts, get }: Gathering): Promise<Candidate[]> {
  const compared = await get(comparedVersions);
  const hints = statementsOfToday(facts).flatMap(versionHintsOf);
  if (compared.length + hints.length === 0) return [];
  const { declared } = await get(declaredStack);
  const all = [...declared.values()].flat().filter(({ manifest, version }) => version && isOwn(manifest.path));
  const isNamed = ({ subject }: ComparedVersion): boolean => declared.has(toolKey(subject));
  const untold = compared
    .filter((one) => !one.comparison && !one.mention.isMinimum && !isNamed(one))
    .map(({ mention }) => ({ statement: mention.statement, mention, kin: kinOf(mention, all) }))
    .filter(({ kin }) => kin.length > 0);
  const read = groupBy([...compared.filter(isNamed), ...untold], ({ mention }) => mention.statement);
  const unread = hints.filter(
    ({ statement, span }) => !read.get(statement)?.some(({ mention }) => mention.span.start === span.start),
  );
  return [...untold, ...hintedAmong(unread, all).filter(({ kin }) => kin.length > 0)];
}

/** Those of them that such a package had when their line was written, and none has now. */
export async function overtakenVersions(gathering: Gathering): Promise<OvertakenVersion[]> {
  const possible = gathering.history ? await candidates(gathering) : [];
  if (possible.length === 0) return [];
  const { compare } = await import("../stack/ranges.ts");
  const refuted = possible.filter(({ mention, kin }) => compare(mention, kin)?.agrees === false);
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
