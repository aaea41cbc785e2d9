import { groupBy, memoize, sum } from "../collections.ts";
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

function sizeOf(lines: readonly string[]): number {
  return sum(lines.map(({ length }) => length));
}

/** Whether nearly all of the file's text stands in the others too. */
export function isCopiedIn(file: PileFile, others: readonly PileFile[]): boolean {
  const lines = [...linesOf(file)];
  return sizeOf(lines.filter((line) => others.some((other) => linesOf(other).has(line)))) >= COPY_SHARE * sizeOf(lines);
}

/** For each file that is a copy of an earlier one, the first such. */
export function originalsOf(files: readonly PileFile[]): Map<PileFile, PileFile> {
  if (files.length < 2) return new Map();
  const held = files.flatMap((file, at) => [...linesOf(file)].map((line) => ({ line, file, at })));
  const holders = groupBy(held, ({ line }) => line);
  const holdersOf = (line: string): typeof held => holders.get(line) ?? [];
  const originals = new Map<PileFile, PileFile>();
  for (const [at, file] of files.entries()) {
    const rarestFirst = [...linesOf(file)].sort((a, b) => holdersOf(a).length - holdersOf(b).length);
    const size = sizeOf(rarestFirst);
    // An original cannot lack all of the rarest lines, so only their holders are compared.
    let [before, left] = [at, size];
    for (const line of rarestFirst) {
      if (left < COPY_SHARE * size) break;
      left -= line.length;
      const first = holdersOf(line).find((other) => other.at >= before || isCopiedIn(file, [other.file]));
      if (!first || first.at >= before) continue;
      originals.set(file, first.file);
      before = first.at;
    }
  }
  return originals;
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
