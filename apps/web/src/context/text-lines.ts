import type { TextPart } from "@pilecheck/server/api";

export interface TextLine {
  number: number;
  fate: TextPart["fate"];
  text: string;
}

/** A line whose fate changes midway, as at a cut by bytes, comes once for each piece. */
export function textLines(parts: readonly TextPart[]): TextLine[] {
  return parts.flatMap(({ fate, line, text }) =>
    text
      .replace(/\n$/, "")
      .split("\n")
      .map((words, at) => ({ number: line + at, fate, text: words })),
  );
}

/** The lines to draw of a file that may have tens of thousands: those around the cut, or else the first. */
export function shownRange(lines: readonly TextLine[], most: number): [number, number] {
  const cut = lines.findIndex(({ fate }) => fate === "lost");
  const start = Math.max(Math.min(cut - most / 2, lines.length - most), 0);
  return [start, start + most];
}
