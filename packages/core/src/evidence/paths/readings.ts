import type { PathReference } from "../../claims/claim.ts";
import { isBuildFolder } from "../../claims/references/path-shapes.ts";
import { groupBy, unique, uniqueBy } from "../../collections.ts";
import type { FileIndex } from "../../tree/file-index.ts";
import { folderOf, joinPath, nameOf } from "../../tree/paths.ts";

/** One thing that a written path may mean. Both parts count from the project's root. */
export interface Reading {
  base: string;
  path: string;
}

/** The path as the end of a longer one. */
export function tailOf(path: string): string {
  return joinPath(path).replace(/^(?:\.\.\/|\/)+/, "");
}

export function depthOf(path: string): number {
  return path.split("/").filter(Boolean).length;
}

/** "Build/Lint/Test" in a heading. */
const TITLE_WORDS = /^\p{Lu}\p{L}*(?:\/\p{Lu}\p{L}*)+$/u;

/** The folders that the text names. One that is missing stays as written, since its children went with it. */
export function namedBases({ bases, statement: { file } }: PathReference, index: FileIndex): string[] {
  return bases.flatMap((base) => {
    const tail = tailOf(base);
    const exact = [joinPath(file.folder, base.replace(/^\//, "")), tail].filter((path) => index.isFolder(path));
    const found = exact.length > 0 ? exact : index.endingIn(tail).filter((path) => index.isFolder(path));
    if (found.length > 0) return found.slice(0, 4);
    const isTitle = TITLE_WORDS.test(base) && !index.isFolder(joinPath(file.folder, tail.split("/")[0] ?? ""));
    return isTitle ? [] : [joinPath(file.folder, tail)];
  });
}

/** The likeliest first. */
export function readingsOf(reference: PathReference, index: FileIndex): Reading[] {
  const {
    path,
    form,
    statement: { file },
  } = reference;
  const beside = file.origin === "project" ? [folderOf(file.path), ...file.links.map(folderOf)] : [];
  const own = form === "link" ? [...beside, file.folder, ""] : [file.folder, "", ...beside];
  const named = namedBases(reference, index);
  const top = tailOf(path).split("/")[0] ?? "";
  const isRooted = path.startsWith("/") || (path.includes("/") && index.isFolder(joinPath(file.folder, top)));
  const bases = unique(isRooted ? [...own, ...named] : [...named, ...own]);
  return uniqueBy(
    bases.map((base) => ({ base, path: joinPath(base, path.replace(/^\//, "")) })),
    (reading) => reading.path,
  );
}

function withoutTop({ path, top = "" }: PathReference): string {
  return path.slice(top.length);
}

const MODULE = "(?:module|package|crate|service|feature|plugin|component|domain|library)";
const ANY_MODULE = new RegExp(`(?:^|/)${MODULE}(?:[-_]?name)?/`, "i");
const EVERY_MODULE = new RegExp(`\\b(?:each|every) (?:\\w+ )?${MODULE}\\b`, "i");

function drawsAnyModule({ top = "", statement: { lead } }: PathReference): boolean {
  return ANY_MODULE.test(top) || EVERY_MODULE.test(lead?.text ?? "");
}

/** Folders such as `a/src` and `b/src`, or `packages/a` and `packages/b`. */
function areAlike(one: string, other: string): boolean {
  return one !== "" && other !== "" && (nameOf(one) === nameOf(other) || folderOf(one) === folderOf(other));
}

/**
 * The folder from which most of a diagram's lines lead somewhere. Its top line may have any name. Where that stands for
 * any module, the others that it fits follow.
 */
function rootsOf(lines: readonly [PathReference, ...PathReference[]], index: FileIndex): string[] {
  const [first] = lines;
  const {
    top,
    statement: { file },
  } = first;
  const tails = lines.map((line) => tailOf(withoutTop(line)));
  const stated = readingsOf({ ...first, path: top ?? "." }, index).map(({ path }) => path);
  // A build's folder mirrors the sources, which would otherwise fit its diagram best.
  if (isBuildFolder(nameOf(tailOf(top ?? ""))) && !stated.some((root) => index.isFolder(root)))
    return stated.slice(0, 1);
  const implied = tails.flatMap((tail) =>
    index
      .endingIn(tail)
      .slice(0, 8)
      .map((path) => joinPath(path.slice(0, -tail.length))),
  );
  const scoreOf = (root: string): number => tails.filter((tail) => index.has(joinPath(root, tail))).length;
  const named = [...stated, ...(top ? index.endingIn(tailOf(top)) : [])].filter((root) => index.isFolder(root));
  // A folder that the text does not name must account for more than a line or two, which any could by chance.
  const others = unique([file.folder, "", ...implied]).filter((root) => scoreOf(root) >= Math.min(3, tails.length / 2));
  // One that is named and fits is meant, though most of its files may since have moved to another.
  const isMeant = top !== undefined && named.some((root) => nameOf(root) === nameOf(tailOf(top)) && scoreOf(root) >= 3);
  const [best] = [...named, ...(isMeant ? [] : others)]
    .map((root) => ({ root, score: scoreOf(root) }))
    .sort((a, b) => b.score - a.score);
  const root = best?.root ?? stated[0] ?? "";
  if ((top && named.length > 0) || !drawsAnyModule(first)) return [root];
  const fitting = unique(implied).filter((other) => scoreOf(other) >= 2 && areAlike(root, other));
  return unique([root, ...fitting]);
}

/** Whether it is a line of a layout that several modules share, and which each may fill only in part. */
export function isOfSeveralModules({
  reference,
  readings,
}: {
  reference: PathReference;
  readings: Reading[];
}): boolean {
  return reference.form === "diagram" && readings.length > 1;
}

/** A diagram is read as a whole, so each of its lines has one reading for each root. */
export function diagramReadings(references: readonly PathReference[], index: FileIndex): Map<PathReference, Reading[]> {
  const diagrams = groupBy(
    references.filter(({ form }) => form === "diagram"),
    ({ statement }) => statement.block,
  );
  return new Map(
    [...diagrams.values()].flatMap((lines) => {
      const roots = rootsOf(lines, index);
      return lines.map((line): [PathReference, Reading[]] => [
        line,
        roots.map((base) => ({ base, path: joinPath(base, tailOf(withoutTop(line))) })),
      ]);
    }),
  );
}
