import { memoize, sum } from "../collections.ts";
import type { PileFile } from "../pile/pile.ts";
import { nameOf } from "../tree/paths.ts";

const linesOf = memoize(
  (file: PileFile) =>
    new Set(
      file.text
        .split("\n")
        .map((line) => line.trim())
        .filter(Boolean),
    ),
);

/** From this share on, a file is a copy with small changes. */
const COPY_SHARE = 0.8;

/** Whether nearly all of the file's text stands in the others too. */
export function isCopiedIn(file: PileFile, others: readonly PileFile[]): boolean {
  const size = (lines: string[]): number => sum(lines.map(({ length }) => length));
  const lines = [...linesOf(file)];
  return size(lines.filter((line) => others.some((other) => linesOf(other).has(line)))) >= COPY_SHARE * size(lines);
}

/** The whole text of a file, if that is one path: what git writes for a symbolic link where it cannot make one. */
export function lonePathIn({ text }: PileFile): string | undefined {
  return text.length < 300 ? /^(?:[\w.-]+\/)*(?:[\w.-]+\.(?:mdc?|txt)|\.\w+rules)$/.exec(text.trim())?.[0] : undefined;
}

const MAX_POINTER_LENGTH = 300;

/** Whether the file does little but send its reader to the file of that name. */
export function pointsTo({ text }: PileFile, path: string): boolean {
  return text.length <= MAX_POINTER_LENGTH && text.includes(nameOf(path));
}
