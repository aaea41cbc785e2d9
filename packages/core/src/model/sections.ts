import type { Passage } from "@pilecheck/prompts/passages";
import { compareText, memoize, sum } from "../collections.ts";
import { documentOf } from "../parse/document.ts";
import type { PileFile } from "../pile/pile.ts";
import type { Role } from "../report/types.ts";
import { redact } from "../text/secrets.ts";
import type { Span } from "../text/span.ts";

/** A heading and what stands under it, or a piece of that. It is cut from the raw lines, so no check can move it. */
export interface Section extends Passage {
  source: PileFile;
  size: number;
  /** Lower ones are read first. */
  rank: number;
  /** Of another project, and shown only beside this one's. */
  foreign: boolean;
}

const MAX_SECTION_SIZE = 2500;
const LINE_NUMBER_SIZE = 6;
const LOADING_ORDER: PileFile["loading"][] = ["start", "conditional", "on-demand"];

const ROLE_WORDS: Record<Role, string> = {
  instruction: "instructions",
  note: "a note",
  log: "a log, true of its day",
  state: "what is done and open now",
};

/** Redacted as a whole, because a piece of a key no longer looks like one. */
export const redactedLines = memoize((file: { text: string }): string[] => redact(file.text).split("\n"));

/** The whole lines that the span touches, as a model would be shown them. */
export function redactedLinesAt(file: PileFile, span: Span): string[] {
  const { line, endLine } = documentOf(file).lines.position(span);
  return redactedLines(file).slice(line - 1, endLine);
}

export function aboutFile({ role, isProcedure, folder, origin }: PileFile, foreign = false): string {
  return [
    isProcedure ? "steps for one task, which may depart from the standing rules" : ROLE_WORDS[role],
    folder && `for the folder ${folder}`,
    origin === "user" && "for all of the user's projects",
    foreign && "of another project",
  ]
    .filter(Boolean)
    .join("; ");
}

function rankOf({ loading, role, isProcedure }: PileFile): number {
  if (loading === "start") return 0;
  return isProcedure || role === "log" ? LOADING_ORDER.length : LOADING_ORDER.indexOf(loading);
}

/** For each line, whether it is a heading, and the headings above it. */
export const outlineOf = memoize((file: PileFile): { isHeading: boolean; above: string[] }[] => {
  let trail: { level: number; title: string }[] = [];
  let inFence = false;
  return redactedLines(file).map((line) => {
    if (/^\s*(?:```|~~~)[^`]*$/.test(line)) inFence = !inFence;
    const level = inFence ? 0 : (/^#{1,6}(?= )/.exec(line)?.[0].length ?? 0);
    if (level) trail = trail.filter((heading) => heading.level < level);
    const above = trail.map(({ title }) => title);
    if (level) trail.push({ level, title: line.slice(level).trim() });
    return { isHeading: level > 0, above };
  });
});

function withoutGenerated(file: PileFile): string[] {
  const { generated, lines } = documentOf(file);
  const shown = [...redactedLines(file)];
  for (const { start, end } of generated) shown.fill("", lines.lineAt(start) - 1, lines.lineAt(end - 1));
  return shown;
}

export function sectionsOf(source: PileFile, foreign = false): Section[] {
  const outline = outlineOf(source);
  const common = { source, foreign, file: source.path, about: aboutFile(source, foreign), rank: rankOf(source) };
  const sections: Section[] = [];
  let hasBody = false;
  for (const [at, line] of withoutGenerated(source).entries()) {
    const { isHeading = false, above = [] } = outline[at] ?? {};
    let section = sections.at(-1);
    if (!section || (hasBody && (isHeading || section.size + line.length > MAX_SECTION_SIZE))) {
      section = { ...common, headings: above, firstLine: at + 1, lines: [], size: 0 };
      sections.push(section);
      hasBody = false;
    }
    section.lines.push(line);
    if (!line.trim()) continue;
    section.size += line.length + LINE_NUMBER_SIZE;
    hasBody ||= !isHeading;
  }
  return sections.filter(({ size }) => size > 0);
}

export function sizeOf(sections: readonly { size: number }[]): number {
  return sum(sections.map(({ size }) => size));
}

export function inFileOrder(a: Passage, b: Passage): number {
  return compareText(a.file, b.file) || a.firstLine - b.firstLine;
}

/** Fills one pack after another, in order. An item larger than a pack gets its own. */
export function pack<Item extends { size: number }>(items: readonly Item[], size: number): Item[][] {
  const packs: Item[][] = [];
  let room = 0;
  for (const item of items) {
    if (item.size > room) {
      packs.push([]);
      room = size;
    }
    packs.at(-1)?.push(item);
    room -= item.size;
  }
  return packs;
}

export function halves<Item>(items: readonly Item[]): Item[][] {
  const middle = Math.ceil(items.length / 2);
  return [items.slice(0, middle), items.slice(middle)];
}
