import { renderJson } from "@pilecheck/core/report/json";
import { printable } from "@pilecheck/core/text/printable";
import { maskSecrets } from "@pilecheck/core/text/secrets";

export function say(...lines: string[]): void {
  for (const line of lines) process.stdout.write(`${printable(maskSecrets(line))}\n`);
}

export function sayJson(data: object): void {
  process.stdout.write(renderJson(data));
}

/** A row's last cell is free text, and sets no width. */
export function sayTable(title: string, rows: string[][], ifEmpty = ""): void {
  const widthOf = (at: number): number =>
    Math.max(...rows.map((row) => (at < row.length - 1 ? (row[at]?.length ?? 0) : 0)));
  const lines = rows.map((row) => row.map((cell, at) => cell.padEnd(widthOf(at))).join("  "));
  say(title, ...(rows.length > 0 ? lines : [ifEmpty]).map((line) => `  ${line.trimEnd()}`), "");
}
