import { extensionOf, isSourceFile } from "../../claims/references/path-shapes.ts";
import type { FileIndex } from "../../tree/file-index.ts";
import { folderOf, isWithin, joinPath, nameOf } from "../../tree/paths.ts";
import { type LookUp, missingPart } from "./look-ups.ts";
import { depthOf, type Reading, tailOf } from "./readings.ts";

const SIBLING_EXTENSIONS = [
  ["yml", "yaml"],
  ["ts", "tsx", "js", "jsx", "mjs", "cjs", "mts"],
  ["md", "mdx", "mdc"],
  ["json", "jsonc", "json5"],
  ["java", "kt"],
  ["sln", "slnx"],
];

/** The path that differs from one of the readings in letter case alone. */
export function inOtherCase({ readings }: LookUp, index: FileIndex): Reading | undefined {
  return readings.flatMap(({ base, path }) =>
    index
      .named(nameOf(path))
      .flatMap((real) => (real.toLowerCase() === path.toLowerCase() ? { base, path: real } : [])),
  )[0];
}

/** The same name with a kindred extension, or as a folder where the text has a file. */
function withOtherEnding({ reference, readings }: LookUp, index: FileIndex): string | undefined {
  const extension = extensionOf(reference.path);
  // Without backticks, a lone `chart.js` is a library.
  if (!extension || (reference.form === "prose" && /^[^/]+\.js$/.test(reference.path))) return undefined;
  const others = SIBLING_EXTENSIONS.find((group) => group.includes(extension)) ?? [];
  // A lone name that is also a folder at the root is more likely what is built from that folder.
  const mayBeSplit = isSourceFile(reference.path) && (reference.path.includes("/") || readings[0]?.base !== "");
  const endings = [...others.map((other) => `.${other}`), ...(mayBeSplit ? [""] : [])];
  const variants = (path: string): string[] => endings.map((ending) => path.slice(0, -extension.length - 1) + ending);
  const tail = tailOf(reference.path);
  const exact = readings.flatMap(({ path }) => variants(path)).find((path) => index.has(path));
  return exact ?? (tail.includes("/") ? variants(tail).flatMap((variant) => index.endingIn(variant))[0] : undefined);
}

/** `tests/unit/` for `test/unit/`, or `.agents/toc.md` for `agents/toc.md`. What lies below the folder must be there, or the likeness may be chance. */
function inTwinFolder({ reference, readings }: LookUp, index: FileIndex): string | undefined {
  if (depthOf(reference.path) < 2) return undefined;
  return readings
    .flatMap(({ path }) => {
      const folder = missingPart(path, index);
      const other = folder.endsWith("s") ? folder.slice(0, -1) : `${folder}s`;
      const hidden = joinPath(folderOf(folder), `.${nameOf(folder)}`);
      return folder === path ? [] : [other, hidden].map((twin) => twin + path.slice(folder.length));
    })
    .find((path) => index.has(path));
}

/** An item that is only a folder, or a folder and a description. */
const FOLDER_ITEM = /^[*`]*[\w@./-]{1,200}\/[*`]*(?: *$|:| +[-–—(])/;

/** Where a source file is that an item lists under a folder which does not hold it. */
export function outsideParent({ reference, readings, status, matches }: LookUp): string | undefined {
  const { path, isEntry, statement, span } = reference;
  if (status !== "elsewhere" || !isEntry || path.includes("/") || !isSourceFile(path)) return undefined;
  if (/\w/.test(statement.text.slice(0, span.start - statement.start))) return undefined;
  if (!FOLDER_ITEM.test(statement.parent?.text ?? "") || matches.length > 1) return undefined;
  const folders = readings.map(({ base }) => base).filter((base) => base && base !== statement.file.folder);
  return matches.find((match) => folders.length > 0 && !folders.some((folder) => isWithin(folder, match)));
}

/** The path that was most likely meant. */
export function nearMiss(entry: LookUp, index: FileIndex): string | undefined {
  return outsideParent(entry) ?? withOtherEnding(entry, index) ?? inTwinFolder(entry, index);
}
