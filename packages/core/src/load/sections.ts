import { memoize, sum } from "../collections.ts";
import { documentOf } from "../parse/document.ts";
import type { Span } from "../text/span.ts";
import { bytesWithin } from "./delivery.ts";
import type { Loaded } from "./load.ts";

export interface Section extends Span {
  /** The words of its heading. None before the first heading, or in a generated block. */
  heading?: Span | undefined;
  /** The tool that generates it. */
  tool?: string | undefined;
  bytes: number;
}

/** The part of a file that is loaded, split at its top two levels of headings and around generated blocks. */
export const sectionsOf = memoize(({ file, delivery, cut, bytes }: Loaded): readonly Section[] => {
  if (file.text === "") return [{ start: 0, end: 0, bytes }];
  const { statements, generated, lines } = documentOf(file);
  const headings = statements.filter(({ kind, headings: above }) => kind === "heading" && above.length < 2);
  const openings: Omit<Section, "end" | "bytes">[] = [
    { start: 0 },
    ...generated.flatMap(({ start, end, tool }) => [{ start, tool }, { start: end }]),
    ...headings.map(({ start, end }) => ({ start: lines.span(lines.lineAt(start)).start, heading: { start, end } })),
  ].sort((a, b) => a.start - b.start);
  const last = cut?.offset ?? file.text.length;
  return openings
    .map((opening, at) => ({ end: Math.min(openings[at + 1]?.start ?? last, last), ...opening }))
    .filter(({ start, end }) => file.text.slice(start, end).trim() !== "")
    .map((section) => ({ bytes: bytesWithin(delivery, section), ...section }))
    .filter((section) => section.bytes > 0);
});

export function generatedBytes(sections: readonly Section[]): number {
  return sum(sections.filter(({ tool }) => tool).map(({ bytes }) => bytes));
}
