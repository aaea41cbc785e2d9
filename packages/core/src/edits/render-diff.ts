import { groupBy } from "../collections.ts";
import { printable } from "../text/printable.ts";
import type { ShownHunk } from "./hunks.ts";

function marked(sign: string, lines: readonly string[]): string[] {
  return lines.map((line) => (sign + line).split("\t").map(printable).join("\t"));
}

function fileLines(file: string, hunks: readonly ShownHunk[]): string[] {
  let growth = 0;
  const body = hunks.flatMap(({ line, above, removed, added, below }) => {
    const range = (first: number, changed: number): string => {
      const count = above.length + changed + below.length;
      return `${count === 0 ? first - 1 : first},${count}`;
    };
    const first = line - above.length;
    const header = `@@ -${range(first, removed.length)} +${range(first + growth, added.length)} @@`;
    growth += added.length - removed.length;
    return [header, ...marked(" ", above), ...marked("-", removed), ...marked("+", added), ...marked(" ", below)];
  });
  return [`--- a/${printable(file)}`, `+++ b/${printable(file)}`, ...body];
}

/** The lines of a unified diff, safe to print on a terminal. */
export function renderDiff(hunks: readonly ShownHunk[]): string[] {
  return [...groupBy(hunks, ({ file }) => file)].flatMap(([file, own]) => fileLines(file, own));
}
