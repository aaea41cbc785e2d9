import type { Passage } from "@pilecheck/prompts/passages";
import { entityKey } from "../claims/entities.ts";
import { groupBy, sum, unique } from "../collections.ts";
import type { Surroundings } from "../evidence/source.ts";
import { nameOf } from "../tree/paths.ts";
import { readTexts } from "../tree/tree.ts";
import { termsOf } from "./bundles.ts";
import { redactedLines, type Section, sizeOf } from "./sections.ts";

export interface CodeExcerpt extends Passage {
  source: { text: string };
  size: number;
}

/** A section with the code that it speaks of. */
export interface Narrative {
  section: Section;
  code: CodeExcerpt[];
  size: number;
}

/** Only source code is ever sent: no data, settings or keys. */
const SOURCE_FILE =
  /\.(?:[cm]?[jt]sx?|py|rb|go|rs|java|kt|swift|cs|c|h|cc|cpp|hpp|php|exs?|clj[sc]?|scala|dart|lua|sh|vue|svelte)$/;
const EXCERPTS_PER_SECTION = 2;
const WINDOW_LINES = 25;
const MAX_WINDOW_SIZE = 2500;
const MAX_FILE_LENGTH = 300_000;
/** With fewer words in common, the section only names the file. */
const MIN_SHARED_TERMS = 6;

/** The source files that the words name: by path, by file name, or by a compound name such as InvoiceExporter. */
function fileFinder({ index }: Surroundings): (text: string) => string[] {
  const sources = index.files.filter((path) => SOURCE_FILE.test(path) && !index.links.includes(path));
  const byStem = groupBy(sources, (path) => entityKey(nameOf(path).replace(SOURCE_FILE, "")));
  const filesFor = (word: string): string[] => {
    const namesakes = byStem.get(entityKey(nameOf(word).replace(SOURCE_FILE, ""))) ?? [];
    if (SOURCE_FILE.test(word))
      return namesakes.filter((path) => `/${path}`.endsWith(`/${word.replace(/^\.?\//, "")}`));
    return /[a-z][A-Z_-]/.test(word) ? namesakes : [];
  };
  return (text) =>
    unique((text.match(/[\w./-]{1,200}/g) ?? []).map((word) => word.replace(/\.$/, "")))
      .map(filesFor)
      .flatMap((paths) => (paths.length === 1 ? paths : []))
      .filter((path) => !index.isIgnored(path));
}

function windowsOf(file: string, text: string): { excerpt: CodeExcerpt; terms: Set<string> }[] {
  if (text.length > MAX_FILE_LENGTH) return [];
  const source = { text };
  const all = redactedLines(source);
  return Array.from({ length: Math.ceil(all.length / WINDOW_LINES) }, (_, at) => {
    const lines = all.slice(at * WINDOW_LINES, (at + 1) * WINDOW_LINES);
    const size = sum(lines.map((line) => line.length + 6));
    const excerpt = { file, source, about: "code", headings: [], firstLine: at * WINDOW_LINES + 1, lines, size };
    return { excerpt, terms: termsOf(lines.join("\n")) };
  }).filter(({ excerpt }) => excerpt.size <= MAX_WINDOW_SIZE);
}

/** For each section that names source files, the lines of those files that share most words with it. */
export async function narrativesOf(sections: readonly Section[], surroundings: Surroundings): Promise<Narrative[]> {
  const filesNamedIn = fileFinder(surroundings);
  const named = sections.map((section) => ({ section, paths: unique(filesNamedIn(section.lines.join("\n"))) }));
  const texts = await readTexts(surroundings.tree, unique(named.flatMap(({ paths }) => paths)));
  const windows = new Map([...texts].map(([path, text]) => [path, windowsOf(path, text)]));
  return named.flatMap(({ section, paths }) => {
    const words = [...termsOf(section.lines.join("\n"))];
    const code = paths
      .flatMap((path) => windows.get(path) ?? [])
      .map(({ excerpt, terms }) => ({ excerpt, shared: words.filter((word) => terms.has(word)).length }))
      .filter(({ shared }) => shared >= Math.min(MIN_SHARED_TERMS, words.length / 4))
      .sort((a, b) => b.shared - a.shared)
      .slice(0, EXCERPTS_PER_SECTION)
      .map(({ excerpt }) => excerpt);
    return code.length > 0 ? { section, code, size: section.size + sizeOf(code) } : [];
  });
}
