import { extensionOf, isSourceFile } from "../../claims/references/path-shapes.ts";
import type { FileIndex } from "../../tree/file-index.ts";
import { nameOf } from "../../tree/paths.ts";
import type { LookUp } from "./look-ups.ts";
import { type Reading, tailOf } from "./readings.ts";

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
export function nearMiss({ reference, readings }: LookUp, index: FileIndex): string | undefined {
  const extension = extensionOf(reference.path);
  if (!extension) return undefined;
  const others = SIBLING_EXTENSIONS.find((group) => group.includes(extension)) ?? [];
  const endings = [...others.map((other) => `.${other}`), ...(isSourceFile(reference.path) ? [""] : [])];
  const variants = (path: string): string[] => endings.map((ending) => path.slice(0, -extension.length - 1) + ending);
  const tail = tailOf(reference.path);
  const exact = readings.flatMap(({ path }) => variants(path)).find((path) => index.has(path));
  return exact ?? (tail.includes("/") ? variants(tail).flatMap((variant) => index.endingIn(variant))[0] : undefined);
}
