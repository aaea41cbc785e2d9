import type { ShownHunk } from "@pilecheck/core/edits/hunks";
import { renderDiff } from "@pilecheck/core/edits/render-diff";
import { listOf } from "@pilecheck/core/text/wording";
import pc from "picocolors";
import type { StoredEdit } from "../../db/edits.ts";
import { commandHint } from "../hints.ts";
import { say } from "../output.ts";

const colors = pc.createColors(process.stdout.isTTY === true && process.stdout.hasColors());
const SIGN_COLORS: Record<string, (line: string) => string> = { "-": colors.red, "+": colors.green, "@": colors.dim };

export function showDiff(hunks: readonly ShownHunk[]): void {
  const lines = renderDiff(hunks).map((line) => SIGN_COLORS[line[0] ?? ""]?.(line) ?? line);
  process.stdout.write(`${lines.join("\n")}\n\n`);
}

export function sayApplied({ id, files }: StoredEdit): void {
  say(`Changed ${listOf(files.map(({ path }) => path))}. To take it back: ${commandHint(`undo ${id}`)}`);
}
