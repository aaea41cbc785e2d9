import { memoize } from "../../collections.ts";
import { documentOf } from "../../parse/document.ts";
import type { PileFile } from "../../pile/pile.ts";
import { isWithin } from "../../tree/paths.ts";

/** What a glob fixes: the folder that it starts in, and the file endings, if it names any. */
interface Reach {
  folder: string;
  endings: string[];
}

const GLOB_FIELD = /^(?:globs|paths|applyTo|fileMatchPattern):(.*(?:\n[ \t]*-[ \t].*)*)/m;

function toReach(glob: string): Reach {
  const folder = /^(?:[\w@.-]+\/)*/.exec(glob.replace(/^\.?\//, ""))?.[0].slice(0, -1) ?? "";
  const endings = /\.(?:\{([^{}]*)\}|(\w+))$/.exec(glob);
  return { folder, endings: (endings?.[1] ?? endings?.[2])?.split(/, */) ?? [] };
}

/** Empty for a file that speaks for all of its folder. */
const globsOf = memoize((file: PileFile): Reach[] => {
  if (file.loading === "start") return [];
  const field = GLOB_FIELD.exec(file.text.slice(0, documentOf(file).frontmatter.end))?.[1] ?? "";
  const globs = field.match(/(?:\{[^{}]*\}|[^\s,"'[\]{}])+/g) ?? [];
  return globs.filter((glob) => glob !== "-").map(toReach);
});

export function hasGlobs(file: PileFile): boolean {
  return globsOf(file).length > 0;
}

function areNested(a: string, b: string): boolean {
  return isWithin(a, b) || isWithin(b, a);
}

function overlap(a: Reach, b: Reach): boolean {
  const shareEnding = !a.endings.length || !b.endings.length || a.endings.some((ending) => b.endings.includes(ending));
  return shareEnding && areNested(a.folder, b.folder);
}

function reachOf(file: PileFile): Reach[] {
  const globs = globsOf(file);
  const { folder } = file;
  if (globs.length === 0) return [{ folder, endings: [] }];
  return globs.map((glob) => ({ ...glob, folder: [folder, glob.folder].filter(Boolean).join("/") }));
}

/** The same for files that apply to the same things. */
export const reachKeyOf = memoize((file: PileFile): string =>
  JSON.stringify([reachOf(file), file.origin === "user" || file.origin === "ancestor"]),
);

/** Whether some file of the project falls under both. Sibling folders never meet. */
export function applyTogether(a: PileFile, b: PileFile): boolean {
  return reachOf(a).some((here) => reachOf(b).some((there) => overlap(here, there)));
}
