import { extensionOf, isFileName, isSourceFile } from "../../claims/references/path-shapes.ts";
import { groupBy } from "../../collections.ts";
import { isReadyMade } from "../../pile/traits.ts";
import type { FileIndex } from "../../tree/file-index.ts";
import { folderOf, nameOf } from "../../tree/paths.ts";
import type { Gathering } from "../source.ts";
import { type LookUp, missingPart, pathLookUps } from "./look-ups.ts";
import { missingPaths } from "./missing.ts";
import { nearMiss } from "./near-misses.ts";
import { depthOf, isOfSeveralModules, tailOf } from "./readings.ts";
import { isMeantAsPath } from "./signs.ts";

/** A tool's own folder, in which it keeps what it likes and makes the rest when it needs it. */
const TOOL_FOLDER = /(?:^|\/)\.(?!github\/)\w[^/]*\//;

/** How many of its leading folders exist. */
function foothold({ readings }: LookUp, index: FileIndex): number {
  return Math.max(...readings.map(({ base, path }) => depthOf(folderOf(missingPart(path, index))) - depthOf(base)));
}

/** Code under `src/` or `lib/`, or an instruction's test, is taken for the project's own, even where it has no such folder. */
function isInSourceFolder({ reference: { path, form, statement } }: LookUp): boolean {
  if (!isSourceFile(path)) return false;
  if (/^(?:\.\/)?tests?\//.test(path)) return statement.file.role === "instruction";
  return form !== "argument" && /^(?:\.\/)?(?:src|lib)\//.test(path);
}

/** Whether it continues a way that the project has. A data file must also have others of its kind beside it. */
function isAnchored(entry: LookUp, index: FileIndex, kinds: () => ReadonlySet<string>): boolean {
  const { path, form } = entry.reference;
  const tail = tailOf(path);
  if (!tail.includes("/") || form === "diagram") return false;
  const depth = foothold(entry, index);
  if (path.startsWith("/")) return depth >= 2;
  if (isSourceFile(tail) || extensionOf(tail).startsWith("md") || form === "program")
    return depth >= 1 || isInSourceFolder(entry) || (depthOf(tail) > 2 && index.endingIn(folderOf(tail)).length > 0);
  if (!isFileName(tail)) return depth >= 1 && (path.endsWith("/") || form === "argument");
  return entry.readings.some((reading) => kinds().has(kindOf(reading.path)));
}

function kindOf(path: string): string {
  return `${folderOf(path)}/*.${extensionOf(path)}`;
}

/** The entries of one list, table or diagram. */
function inventoryOf({ reference: { statement } }: LookUp): unknown {
  return statement.kind === "item" ? (statement.lead ?? statement.headings) : statement.block;
}

/** Folders such as `components/` are found somewhere in any project, so only one in its place counts. */
function isInPlace({ status, reference: { path, form } }: LookUp): boolean {
  return (
    status === "found" || (status === "elsewhere" && (form === "diagram" || isFileName(path) || depthOf(path) > 1))
  );
}

function keepsGoodCompany(entry: LookUp, peers: readonly LookUp[], index: FileIndex): boolean {
  const { isEntry, path, form } = entry.reference;
  const found = peers.filter(isInPlace).length;
  if (!isEntry || found < 2 || found * 3 < peers.length) return false;
  if (form === "diagram" || isSourceFile(path) || path.endsWith("/")) return true;
  // What is left may be a file that the program writes, or no path at all.
  return path.includes("/") && foothold(entry, index) >= 1;
}

/** In `README.md/NOTES.md` the slash means "or", since a file has nothing below it. */
function joinsFiles({ reference: { path } }: LookUp, index: FileIndex): boolean {
  const parts = path.split("/").slice(-2);
  if (parts.length < 2 || !parts.every((part) => extensionOf(part))) return false;
  const namesakes = index.named(parts[0] ?? "");
  return namesakes.length > 0 && !namesakes.some((namesake) => index.isFolder(namesake));
}

/** "`.story.ts` files" are those whose names end so. */
function isSuffix({ reference: { path } }: LookUp, index: FileIndex): boolean {
  return /^\.[\w-]+\.\w+$/.test(path) && index.files.some((file) => file.endsWith(path));
}

/** One missing folder is a mistake. More are left out on purpose, as the packages of a Java source tree are. */
const MIN_SKIPPED_FOLDERS = 2;

/** `core/test/Cart.kt` for `core/src/test/kotlin/shop/Cart.kt`. A link or a command needs the whole path. */
function isShorthand({ reference: { path, form } }: LookUp, index: FileIndex): boolean {
  if ((form !== "code" && form !== "prose") || !isSourceFile(path)) return false;
  const parts = tailOf(path).split("/");
  return index.endingIn(nameOf(path)).some((real) => {
    const all = real.split("/");
    if (all[0] !== parts[0] || all.length - parts.length < MIN_SKIPPED_FOLDERS) return false;
    return all.reduce((matched, part) => matched + Number(part === parts[matched]), 0) === parts.length;
  });
}

/** A skill that was copied here still links to the pages that lay around it at home. Another skill it needs here too. */
function leavesSkill({ reference: { path, statement }, readings }: LookUp, index: FileIndex): boolean {
  const isOutward = path.startsWith("../") && nameOf(path) !== "SKILL.md" && isReadyMade(statement.file.path);
  return isOutward && !readings.some((reading) => index.has(folderOf(reading.path)));
}

function isStillPlanned({ reference: { plannedPart } }: LookUp, index: FileIndex): boolean {
  return plannedPart !== undefined && index.endingIn(tailOf(plannedPart)).length === 0;
}

/**
 * The missing paths that git never saw, and that still belong to this project by other signs: a link, a folder that is
 * there, a near miss, or a list whose other entries exist.
 */
export async function unwitnessedPaths({ get, index }: Gathering): Promise<Set<LookUp>> {
  const missing = (await get(missingPaths)).filter((entry) => !entry.witness && isMeantAsPath(entry));
  const inventories = groupBy(
    (await get(pathLookUps)).filter(({ reference }) => reference.isEntry),
    inventoryOf,
  );
  let known: Set<string> | undefined;
  function kinds(): Set<string> {
    known ??= new Set(index.files.map(kindOf));
    return known;
  }

  return new Set(
    missing.filter((entry) => {
      const {
        form,
        path,
        statement: { file, kind },
      } = entry.reference;
      if (isStillPlanned(entry, index) || isOfSeveralModules(entry)) return false;
      // A procedure may be written for any project, so only its links to its own pages count.
      if (file.isProcedure) return form === "link" && path.endsWith(".md") && !leavesSkill(entry, index);
      if (isSuffix(entry, index)) return false;
      if (form === "link" || nearMiss(entry, index)) return true;
      if (joinsFiles(entry, index) || isShorthand(entry, index)) return false;
      if (
        TOOL_FOLDER.test(form === "diagram" ? `${entry.readings[0]?.path}${path.endsWith("/") ? "/" : ""}` : path) &&
        !isSourceFile(path)
      )
        return false;
      // A note's prose also tells of scripts that were run once and thrown away.
      const isOrder =
        file.role === "instruction" || kind === "code" || (file.origin === "memory" && path.startsWith("./"));
      if (form === "program" && isOrder) return true;
      return (
        isAnchored(entry, index, kinds) || keepsGoodCompany(entry, inventories.get(inventoryOf(entry)) ?? [], index)
      );
    }),
  );
}

/** Whether git has the whole history, and so can tell that those paths never existed. It is not asked if there are none. */
export async function isPastKnown({ get, history }: Gathering): Promise<boolean> {
  if (!history || (await get(unwitnessedPaths)).size === 0) return false;
  return !(await history.isShallow().catch(() => true));
}
