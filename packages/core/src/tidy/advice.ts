import { droppingLines } from "../edits/entries.ts";
import type { PileFile } from "../pile/pile.ts";
import type { Skipped } from "../report/types.ts";
import type { Span } from "../text/span.ts";
import { type Grounds, type Proposal, propose } from "./proposal.ts";
import type { Rung } from "./vocabulary.ts";

/** A model's checked answer for some entries. It holds their words and no offsets, so it outlasts edits around them. */
export interface Suggestion extends Grounds {
  file: string;
  before: string;
  /** Empty for a deletion. */
  after: string;
  cover: { file: string; quote: string } | null;
}

/** An entry that stays as it is: the ladder kept it, or what the model made of it was rejected. */
export interface Remark {
  file: string;
  line: number;
  rung: Rung | null;
  reason: string;
}

export interface SectionOutcome {
  outcome: "preserved" | "changed" | "rejected";
  /** The share of its characters that would go. */
  reduction: number;
}

/** Plain data, so that it can be stored. */
export interface Advice {
  outcomes: SectionOutcome[];
  suggestions: Suggestion[];
  kept: Remark[];
  rejected: Remark[];
  skipped: Skipped[];
}

/** Where these whole lines stand, if they do so once. */
function linesAt({ text }: PileFile, lines: string): Span | undefined {
  const [padded, sought] = [`\n${text}\n`, `\n${lines}\n`];
  const start = padded.indexOf(sought);
  return start !== -1 && padded.lastIndexOf(sought) === start ? { start, end: start + lines.length } : undefined;
}

function coverAt(files: readonly PileFile[], cover: Suggestion["cover"]): Proposal["cover"] {
  const file = files.find(({ path }) => path === cover?.file);
  const start = cover && file ? file.text.indexOf(cover.quote) : -1;
  return cover && file && start !== -1 ? { file, span: { start, end: start + cover.quote.length } } : undefined;
}

/** The suggestions whose words, and whose cover, the pile still holds. */
export function proposalsFrom({ suggestions }: Advice, files: readonly PileFile[]): Proposal[] {
  return suggestions.flatMap(({ file: path, before, after, cover: quoted, ...grounds }) => {
    const file = files.find((one) => one.path === path);
    const span = file && linesAt(file, before);
    const cover = coverAt(files, quoted);
    if (!span || (quoted && !cover)) return [];
    return propose(after === "" ? droppingLines(file, span) : { file, ...span, text: after }, { ...grounds, cover });
  });
}
