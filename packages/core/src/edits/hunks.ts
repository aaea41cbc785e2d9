import { diffArrays } from "diff";
import { Lines } from "../text/lines.ts";
import { findSecrets, maskSecrets } from "../text/secrets.ts";
import { type Span, shift } from "../text/span.ts";
import { type Change, type Patch, type Plan, RefusedError, textAfter } from "./plan.ts";

/** The whole lines that neighbouring changes touch. Its span and both texts include their last line end. */
export interface Hunk extends Span {
  line: number;
  before: string;
  after: string;
}

/** A hunk as a person is shown it, with secrets masked. */
export interface ShownHunk {
  file: string;
  /** The number of the first line of `removed`. */
  line: number;
  above: string[];
  removed: string[];
  added: string[];
  below: string[];
  /** False when it holds a secret, which an edit of the masked lines would overwrite. */
  editable: boolean;
}

const CONTEXT_LINES = 2;

export function linesOf(text: string): string[] {
  return text === "" ? [] : text.replace(/\n$/, "").split("\n");
}

function wholeLines(text: string, change: Change): Span {
  const isLineStart = (at: number): boolean => at === 0 || text[at - 1] === "\n";
  const start = isLineStart(change.start) ? change.start : text.lastIndexOf("\n", change.start - 1) + 1;
  const endsItsLines = change.text === "" ? start === change.start : change.text.endsWith("\n");
  if (isLineStart(change.end) && endsItsLines) return { start, end: change.end };
  return { start, end: text.indexOf("\n", change.end) + 1 || text.length };
}

export function hunksOf({ before, changes }: Patch): Hunk[] {
  const text = before ?? "";
  const groups: (Span & { changes: Change[] })[] = [];
  for (const change of changes) {
    const span = wholeLines(text, change);
    const last = groups.at(-1);
    if (last && span.start <= last.end) {
      last.end = Math.max(last.end, span.end);
      last.changes.push(change);
    } else groups.push({ ...span, changes: [change] });
  }
  const lines = new Lines(text);
  return groups.map(({ start, end, changes: own }) => {
    const part = { before: text.slice(start, end), changes: own.map((one) => ({ ...one, ...shift(one, -start) })) };
    return { start, end, line: lines.lineAt(start), before: part.before, after: textAfter(part) };
  });
}

function shownHunks(patch: Patch): ShownHunk[] {
  // Each text is masked whole, since a secret may span lines.
  const old = linesOf(maskSecrets(patch.before ?? ""));
  const fresh = linesOf(maskSecrets(textAfter(patch)));
  const hunks = hunksOf(patch).map((hunk) => ({ ...hunk, size: linesOf(hunk.before).length }));
  let [growth, shown] = [0, 0];
  return hunks.map(({ line, size, before, after }, index) => {
    const at = line - 1;
    const removed = old.slice(at, at + size);
    const added = fresh.slice(at + growth, at + growth + linesOf(after).length);
    const above = old.slice(Math.max(at - CONTEXT_LINES, shown), at);
    shown = Math.min(at + size + CONTEXT_LINES, (hunks[index + 1]?.line ?? Number.POSITIVE_INFINITY) - 1);
    growth += added.length - size;
    const editable = removed.join("\n") === linesOf(before).join("\n") && findSecrets(after).length === 0;
    return { file: patch.path, line, above, removed, added, below: old.slice(at + size, shown), editable };
  });
}

export function diffOf({ patches }: Pick<Plan, "patches">): ShownHunk[] {
  return patches.flatMap(shownHunks);
}

/** Lines that stay are left out of the changes, and so keep their bytes. */
export function changesBetween(before: string, after: string, offset: number): Change[] {
  const split = (text: string): string[] => text.match(/[^\n]*\n|[^\n]+/g) ?? [];
  const changes: Change[] = [];
  let at = offset;
  for (const { added, removed, value } of diffArrays(split(before), split(after))) {
    const text = value.join("");
    const end = added ? at : at + text.length;
    const last = changes.at(-1);
    if (added && last?.end === at) last.text += text;
    else if (added || removed) changes.push({ start: at, end, text: added ? text : "" });
    at = end;
  }
  return changes;
}

/** The plan with a person's own lines in place of those proposed. `texts` follows `diffOf`, and null keeps a hunk. */
export function withOwnLines(plan: Plan, texts: readonly (string | null)[]): Plan {
  const shown = diffOf(plan);
  if (texts.length !== shown.length) throw new RefusedError(`Give one text for each of the ${shown.length} hunks.`);
  if (shown.some(({ editable }, at) => !editable && texts[at] !== null)) {
    throw new RefusedError("These lines hold a secret, so they cannot be edited here. Edit the file by hand.");
  }
  const left = [...texts];
  const patches = plan.patches.map((patch) => ({
    ...patch,
    changes: hunksOf(patch).flatMap(({ start, before, after }) => {
      const own = left.shift()?.replace(/\r\n?/g, "\n");
      const lineEnd = own && (after || before).endsWith("\n") ? "\n" : "";
      return changesBetween(before, own === undefined ? after : own + lineEnd, start);
    }),
  }));
  return { ...plan, patches: patches.filter(({ changes }) => changes.length > 0) };
}
