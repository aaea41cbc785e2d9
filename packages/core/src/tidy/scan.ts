import { sum } from "../collections.ts";
import type { Config } from "../config/config.ts";
import { type Entry, entriesOf } from "../edits/entries.ts";
import { documentOf } from "../parse/document.ts";
import type { PileFile } from "../pile/pile.ts";
import { relicsIn } from "./archaeology.ts";
import { densityOf } from "./density.ts";

export type Thresholds = Required<Config["tidyThresholds"]>;

export interface Scores extends Thresholds {
  /** Without blank ones. */
  lines: number;
}

/** What lies between one heading and the next. */
export interface Section extends Scores {
  file: PileFile;
  heading: string;
  line: number;
  entries: Entry[];
}

export const DEFAULT_THRESHOLDS: Thresholds = { archaeology: 1, density: 2 };

/** A short section is quick to read, however dense. */
const MIN_DENSE_LINES = 8;

export function linesIn(text: string): number {
  return text.split("\n").filter((line) => line.trim() !== "").length;
}

export function textOf({ file, start, end }: Pick<Entry, "file" | "start" | "end">): string {
  return file.text.slice(start, end);
}

/** History is what a log or a state file is for. */
export function isTidied({ role }: PileFile): boolean {
  return role === "instruction" || role === "note";
}

function sectionOf(entries: [Entry, ...Entry[]]): Section {
  const [{ file, start, statements }] = entries;
  return {
    file,
    entries,
    heading: statements[0].headings.at(-1) ?? "",
    line: documentOf(file).lines.lineAt(start),
    lines: sum(entries.map((entry) => linesIn(textOf(entry)))),
    archaeology: sum(
      entries
        .filter((entry) => entry.statements[0].kind !== "code")
        .flatMap((entry) => relicsIn(textOf(entry)).map(({ weight }) => weight)),
    ),
    density: densityOf(entries.flatMap((entry) => entry.statements)),
  };
}

export function sectionsOf(file: PileFile): Section[] {
  const groups: Entry[][] = [[]];
  for (const entry of entriesOf(file)) {
    if (entry.statements[0].kind === "heading") groups.push([]);
    else groups.at(-1)?.push(entry);
  }
  return groups.flatMap(([first, ...rest]) => (first ? sectionOf([first, ...rest]) : []));
}

/** Whether a model should read it. */
export function isFlagged({ archaeology, density, lines }: Scores, thresholds: Thresholds): boolean {
  return archaeology >= thresholds.archaeology || (density >= thresholds.density && lines >= MIN_DENSE_LINES);
}
