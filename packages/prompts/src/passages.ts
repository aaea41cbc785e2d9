import { fenceAsData } from "./fence.ts";

/** Some lines of a file. */
export interface Passage {
  file: string;
  /** What kind of file it is, in a few words. */
  about: string;
  /** The headings above its first line, outermost first. */
  headings: string[];
  firstLine: number;
  lines: string[];
}

function opening(passage: Passage, previous: Passage | undefined): string[] {
  const isSameFile = previous?.file === passage.file;
  if (isSameFile && previous.firstLine + previous.lines.length === passage.firstLine) return [];
  return [
    isSameFile ? "…" : `\nFILE ${passage.file} (${passage.about})`,
    ...(passage.headings.length > 0 ? [`under: ${passage.headings.join(" > ")}`] : []),
  ];
}

/** With line numbers, in one fence. A file's name is the project's text too, so it stands inside. */
export function fencePassages(passages: readonly Passage[]): string {
  const rows = passages.flatMap((passage, at) => [
    ...opening(passage, passages[at - 1]),
    ...passage.lines.flatMap((line, offset) => (line.trim() ? `${passage.firstLine + offset}| ${line}` : [])),
  ]);
  return fenceAsData(rows.join("\n").trim());
}
