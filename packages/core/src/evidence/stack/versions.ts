import { sectionOf, statementsOfToday } from "../../claims/code/statements.ts";
import { SERVERS, toolKey } from "../../claims/code/tool-names.ts";
import { type VersionMention, versionsOf } from "../../claims/code/versions.ts";
import { groupBy } from "../../collections.ts";
import { folderOf, isWithin, nameOf } from "../../tree/paths.ts";
import type { Gathering } from "../source.ts";
import { isOwn } from "../words/code-files.ts";
import { installedVersions } from "./installed.ts";
import { type Declared, declaredStack, lockedStack, type Stack } from "./manifests.ts";
import type { Comparison } from "./ranges.ts";

export interface ComparedVersion {
  mention: VersionMention;
  /** What it is the version of, as the pile spells it. */
  subject: string;
  /** Undefined when the repository gives no version to compare with. */
  comparison: Comparison | undefined;
}

function isComparable({ role, manifest }: Declared, key: string, { isCurrent, isImage }: VersionMention): boolean {
  if (!isOwn(manifest.path) || (role === "own" && !isCurrent)) return false;
  if (isImage) return role === "image";
  return !SERVERS.has(key) || role === "image" || role === "pin";
}

/** A nested file speaks of the manifests in its folder, where it has any. */
function declarationsOf(key: string, mention: VersionMention, { declared, manifests }: Stack): Declared[] {
  // The toolchain that a Go module asks for is as much its version of Go as the oldest one that it allows.
  const keys = key === "go" ? [key, toolKey("go toolchain")] : [key];
  const all = keys.flatMap((each) => declared.get(each) ?? []).filter((found) => isComparable(found, key, mention));
  const near = all.filter(({ manifest }) => isWithin(mention.statement.file.folder, manifest.path));
  // The packages below a folder with no manifest mostly inherit from the workspace above it.
  const { folder } = mention.statement.file;
  const inherits = !near.some(({ manifest }) => folderOf(manifest.path) === folder);
  const above = inherits ? all.filter(({ manifest }) => isWithin(folderOf(manifest.path), folder)) : [];
  const found = near.length > 0 ? [...near, ...above] : all;
  // What one package deep in a workspace needs is not what the project needs.
  const isOnePackages = ({ role, manifest: { path, ecosystem } }: Declared): boolean =>
    role === "floor" &&
    !isWithin(folderOf(path), mention.statement.file.folder) &&
    manifests.some((other) => other.ecosystem === ecosystem && nameOf(other.path) === other.path);
  return found.every(isOnePackages) ? [] : found;
}

const ABOUT_PROJECT = /project|overview|status|current state|identity/i;

/** "Current version: 2.1.0" in the project's main instructions, or in a note's account of the project, is its own. */
function isOwnVersion({
  subjects,
  isCurrent,
  version,
  statement: { file, headings, parent },
}: VersionMention): boolean {
  const isInPlace =
    file.role === "instruction" || (!parent && ABOUT_PROJECT.test(headings.at(-1) ?? nameOf(file.path)));
  const isOfProject = isInPlace && file.folder === "" && version.split(".").length === 3;
  return isOfProject && isCurrent && /^(?:current|project|package)$/i.test(subjects[0] ?? "");
}

function ownName({ version: stated, statement }: VersionMention, { manifests }: Stack): string | undefined {
  const entries = manifests.flatMap(({ path, entries = [] }) => (path.includes("/") ? [] : entries));
  const own = entries.filter(({ role, version }) => role === "own" && /[1-9]/.test(version ?? ""));
  const [only] = own;
  if (!only || own.length > 1) return undefined;
  // A note that is ahead of the manifest may tell of the release in the making.
  const isAhead = stated.localeCompare(only.version ?? "", "en", { numeric: true }) > 0;
  return isAhead && statement.file.role !== "instruction" ? undefined : only.name;
}

/** Whether the writer, who gave the right version there, names this other one on purpose. */
function isContrast({ statement, version, isDeclared, isAsserted }: VersionMention, right: VersionMention): boolean {
  if (right.isMinimum || `${version}.`.startsWith(`${right.version}.`)) return false;
  if (right.statement === statement) return true;
  if (!isAsserted && sectionOf(right.statement) === sectionOf(statement)) return true;
  const isAbove =
    right.statement.kind === "heading" && statement.headings.some((title) => right.statement.text.includes(title));
  // An entry of the stack is wrong even where the file was corrected elsewhere.
  return !isDeclared && (isAbove || statement.kind === "sentence");
}

function withoutContrasts(compared: readonly ComparedVersion[]): ComparedVersion[] {
  const keyOf = ({ subject, mention }: ComparedVersion): string => `${toolKey(subject)} ${mention.statement.file.path}`;
  const agreeing = groupBy(
    compared.filter(({ comparison }) => comparison?.agrees),
    keyOf,
  );
  return compared.map((one) =>
    !one.comparison?.agrees && agreeing.get(keyOf(one))?.some(({ mention }) => isContrast(one.mention, mention))
      ? { ...one, comparison: undefined }
      : one,
  );
}

/** Each version in the pile of something that the repository declares, beside what is declared. */
export async function comparedVersions(gathering: Gathering): Promise<ComparedVersion[]> {
  const { facts, get } = gathering;
  const mentions = statementsOfToday(facts).flatMap(versionsOf);
  if (mentions.length === 0) return [];
  const stack = await get(declaredStack);
  const installed = installedVersions(gathering);
  const compared: ComparedVersion[] = [];
  for (const mention of mentions) {
    const own = isOwnVersion(mention) ? ownName(mention, stack) : undefined;
    const subject =
      own ?? mention.subjects.find((name) => stack.declared.has(toolKey(name))) ?? mention.subjects.at(-1) ?? "";
    const key = toolKey(subject);
    const declarations =
      stack.declared.has(key) || mention.isImage ? declarationsOf(key, mention, stack) : await installed(key);
    if (declarations.length === 0) {
      compared.push({ mention, subject, comparison: undefined });
      continue;
    }
    const { compare, isOpen } = await import("./ranges.ts");
    const locked = declarations.every(isOpen) ? declarationsOf(key, mention, await get(lockedStack)) : [];
    const comparison = compare(mention, declarations, locked);
    // The number after a server's name may also be that of its client's package.
    const clients = SERVERS.has(key) ? (stack.declared.get(key) ?? []).filter(({ role }) => role === "dependency") : [];
    const isClients = !comparison?.agrees && mention.version.includes(".") && compare(mention, clients)?.agrees;
    compared.push({ mention, subject, comparison: isClients ? undefined : comparison });
  }
  return withoutContrasts(compared);
}
