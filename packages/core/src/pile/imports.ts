import { isAbsolute, join } from "node:path";
import { documentOf } from "../parse/document.ts";
import { withoutCode } from "../parse/inline.ts";
import { allMatches } from "../text/matches.ts";
import { folderOf, joinPath, withSlashes } from "../tree/paths.ts";
import type { Candidate } from "./candidate.ts";
import { absolutePathOf, pathFrom } from "./machine.ts";
import type { Import, PileFile } from "./pile.ts";

/** The second form is Kiro's, and counts from the project's root. */
const IMPORT = /(?<![^\s*])@((?:\\ |\\(?=[\p{L}\p{N}.])|[\p{L}\p{M}\p{N}_.~/-])+)|#\[\[file:([^\]\n]{1,300})\]\]/dgu;
const MAY_IMPORT = /@|#\[\[/;

export interface NamedImport extends Import {
  fromRoot: boolean;
  /** It stands in a generated block, which loads like any text but makes no claim. */
  isGenerated: boolean;
}

/** Everything written like an import. Most that lead nowhere are package scopes and mentions of people. */
export function importsOf(file: PileFile): NamedImport[] {
  if (!MAY_IMPORT.test(file.text)) return [];
  const { statements, generated } = documentOf(file);
  const blocks = generated.map(({ start, end }) => ({ start, text: file.text.slice(start, end), kind: "generated" }));
  return [...statements.filter(({ kind }) => kind !== "code"), ...blocks]
    .filter(({ text }) => MAY_IMPORT.test(withoutCode(text)))
    .flatMap((statement) =>
      allMatches(withoutCode(statement.text), IMPORT).map((match): NamedImport => {
        const written = (match[1] ?? match[2] ?? "").replace(/\.+$/, "");
        const start = statement.start + ((match.indices?.[1] ?? match.indices?.[2])?.[0] ?? 0);
        const target = withSlashes(written.replaceAll("\\ ", " "));
        return {
          target,
          start,
          end: start + written.length,
          status: "unknown",
          fromRoot: !match[1],
          isGenerated: statement.kind === "generated",
        };
      }),
    )
    .filter(({ target }) => /[\p{L}\p{N}]/u.test(target));
}

/** The paths in the importing file's tree that an import may mean, the likeliest first. None if it points outside. */
export function importPaths(
  { target, fromRoot }: NamedImport,
  { source, path, origin }: Candidate,
  realPath: string,
  home: string | undefined,
): string[] {
  if (target.startsWith("~/") || isAbsolute(target)) {
    if (target.startsWith("~/") && home === undefined) return [];
    const inside = pathFrom(source.root, absolutePathOf(target, { project: source.root, home }));
    return inside === undefined ? [] : [inside];
  }
  // Some agents read an import from the project's root, and a linked file's from either of its folders.
  const bases = fromRoot ? [""] : [folderOf(path), folderOf(realPath), ...(origin === "project" ? [""] : [])];
  return bases
    .map((base) => joinPath(base, target))
    .filter((joined) => pathFrom(source.root, join(source.root, joined)) !== undefined);
}

/** Unlike `@Cached` or `@scope/package`, this cannot be anything but a file. */
export function isPlainlyPath(target: string): boolean {
  return /^(?:\.{1,2}|~)\/.*\.\w+$|\.(?:mdc?|mdx|txt)$/i.test(target);
}
