import { groupBy, uniqueBy } from "../collections.ts";
import { InputError } from "../errors.ts";
import type { Ruling } from "../ledger/entry.ts";
import type { PileFile } from "../pile/pile.ts";
import { overlaps, type Span } from "../text/span.ts";

/** New words for a span of a file's text. */
export interface Change extends Span {
  text: string;
}

export interface Patch {
  /** As the report shows it. */
  path: string;
  /** The text that the changes were planned on, or null for a file that is to be created. */
  before: string | null;
  /** In order, and none overlapping another. */
  changes: Change[];
}

/** What an edit would do. It is plain data, and nothing is written until the writer takes it. */
export interface Plan {
  summary: string;
  patches: Patch[];
  /** What it settles. The writer enters these in the ledger. */
  rulings?: Ruling[];
}

export interface FileChange extends Change {
  file: Pick<PileFile, "path" | "text">;
}

/** An edit that must not be made. Its message is one line that names the cause and the way out. */
export class RefusedError extends InputError {
  override name = "RefusedError";
}

function inOrder(path: string, changes: readonly Change[]): Change[] {
  const sorted = uniqueBy(changes, ({ start, end, text }) => `${start} ${end} ${text}`)
    .map(({ start, end, text }) => ({ start, end, text }))
    .sort((a, b) => a.start - b.start || a.end - b.end);
  const result: Change[] = [];
  for (const change of sorted) {
    const last = result.at(-1);
    if (!last || !overlaps(last, change)) result.push(change);
    else if (last.text === "" && change.text === "") last.end = Math.max(last.end, change.end);
    else throw new RefusedError(`Two changes touch the same words of ${path}. Apply them one at a time.`);
  }
  return result;
}

export function planOf(summary: string, changes: readonly FileChange[]): Plan {
  const patches = [...groupBy(changes, ({ file }) => file.path)].map(([path, own]) => ({
    path,
    before: own[0].file.text,
    changes: inOrder(path, own),
  }));
  return { summary, patches };
}

/** The plans must have been made on the same texts. */
export function mergePlans(summary: string, plans: readonly Plan[]): Plan {
  const all = plans.flatMap(({ patches }) => patches);
  const patches = [...groupBy(all, ({ path }) => path)].map(([path, own]) => ({
    path,
    before: own[0].before,
    changes: inOrder(
      path,
      own.flatMap(({ changes }) => changes),
    ),
  }));
  const rulings = plans.flatMap((plan) => plan.rulings ?? []);
  return { summary, patches, ...(rulings.length > 0 && { rulings }) };
}

export function creation(summary: string, path: string, text: string): Plan {
  return { summary, patches: [{ path, before: null, changes: [{ start: 0, end: 0, text }] }] };
}

/** Adds lines at the end: a list item joins a list that ends the file, and anything else starts a block of its own. */
export function appending(file: FileChange["file"], lines: string): FileChange {
  const { text } = file;
  const isItem = (line = ""): boolean => /^[-*+] /.test(line);
  const wanted = text === "" ? 0 : isItem(lines) && isItem(text.trimEnd().split("\n").at(-1)) ? 1 : 2;
  const present = text.endsWith("\n\n") ? 2 : Number(text.endsWith("\n"));
  const gap = "\n".repeat(Math.max(wanted - present, 0));
  return { file, start: text.length, end: text.length, text: `${gap}${lines.trimEnd()}\n` };
}

export function textAfter({ before, changes }: Pick<Patch, "before" | "changes">): string {
  const text = before ?? "";
  let result = "";
  let done = 0;
  for (const change of changes) {
    result += text.slice(done, change.start) + change.text;
    done = change.end;
  }
  return result + text.slice(done);
}
