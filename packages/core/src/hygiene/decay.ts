import { shortHash } from "../audit/settle.ts";
import { memoize } from "../collections.ts";
import type { Gathering } from "../evidence/source.ts";
import { findDate } from "../parse/dates.ts";
import { documentOf } from "../parse/document.ts";
import type { PileFile } from "../pile/pile.ts";
import { memoizeText } from "../text/memoize-text.ts";

/** In days. What the user is like, and what they asked for, does not fade. */
const HALF_LIVES = new Map([
  ["project", 90],
  ["reference", 60],
]);
const DATE_FIELDS = [
  "modified",
  "updated",
  "last_updated",
  "lastUpdated",
  "last_verified",
  "verified",
  "date",
  "created",
];

export interface FadingNote {
  file: PileFile;
  type: string;
  halfLife: number;
  /** The latest day that its frontmatter gives. */
  stamp: string | undefined;
  /** Names its text in stored history. */
  digest: string;
}

/** Agents write these fields at the top level, or below `metadata:`. */
const fieldPattern = memoizeText((name) => new RegExp(`^[ \\t]*${name}:[ \\t"']*([^\\n"'#]*)`, "m"));

function fieldOf(file: PileFile, name: string): string {
  const frontmatter = file.text.slice(0, documentOf(file).frontmatter.end);
  return fieldPattern(name).exec(frontmatter)?.[1]?.trim() ?? "";
}

const asFadingNote = memoize((file: PileFile): FadingNote[] => {
  const type = file.role === "note" ? fieldOf(file, "type").toLowerCase() : "";
  const halfLife = HALF_LIVES.get(type);
  if (!halfLife) return [];
  const stamps = DATE_FIELDS.flatMap((name) => findDate(fieldOf(file, name))?.date ?? []);
  return [{ file, type, halfLife, stamp: stamps.sort().at(-1), digest: shortHash([file.text]) }];
});

export function fadingNotes(files: readonly PileFile[]): FadingNote[] {
  return files.flatMap(asFadingNote);
}

/** For each undated note that is as it was committed, the day of that commit. */
export async function commitDays({ facts, history }: Gathering): Promise<Map<string, string>> {
  const undated = fadingNotes(facts.files).filter(({ file, stamp }) => !stamp && file.origin === "project");
  if (!history || undated.length === 0) return new Map();
  const committed = await history.lastVersions(undated.map(({ file }) => file.path));
  return new Map(
    undated.flatMap(({ file }): [string, string][] => {
      const version = committed.get(file.path);
      return version?.text === file.text ? [[file.path, version.date]] : [];
    }),
  );
}
