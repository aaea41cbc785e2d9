import { printable } from "@pilecheck/core";
import { unique } from "@pilecheck/core/collections";
import { percent } from "@pilecheck/core/text/wording";
import type { Evaluation } from "./evaluate.ts";
import type { Label } from "./labels.ts";

type Row = [title: string, cell: (evaluation: Evaluation) => string | number];

function percentOrDash(share: number | null): string {
  return share === null ? "-" : percent(share);
}

function labelRow(expect: Label["expect"]): Row {
  return [
    `${expect} reported`,
    ({ labels: { [expect]: { reported, of } = { reported: 0, of: 0 } } }) =>
      `${reported} of ${of} (${percentOrDash(of ? reported / of : null)})`,
  ];
}

const ROWS: Row[] = [
  ["precision", ({ precision }) => percentOrDash(precision)],
  ["recall", ({ recall }) => percentOrDash(recall)],
  ["unlabelled findings", ({ unlabelled }) => unlabelled],
  ["calls (failed)", ({ calls, failed }) => `${calls} (${failed})`],
  ["dropped for their quotes", ({ dropped }) => dropped],
  ["tokens in / out", ({ inputTokens, outputTokens }) => `${inputTokens} / ${outputTokens}`],
  ["cost", ({ cost }) => (cost === null ? "unknown" : `$${cost.toFixed(2)}`)],
  ["time", ({ seconds }) => `${seconds.toFixed(1)} s`],
];

/** The models side by side. */
export function renderTable(evaluations: readonly Evaluation[]): string {
  const expects = unique(evaluations.flatMap(({ labels }) => Object.keys(labels) as Label["expect"][])).sort();
  const rows: Row[] = [["", ({ name }) => printable(name)], ...expects.map(labelRow), ...ROWS];
  const cells = rows.map(([title, cell]) => [title, ...evaluations.map((evaluation) => String(cell(evaluation)))]);
  const widthOf = (column: number): number => Math.max(...cells.map((row) => row[column]?.length ?? 0));
  const lines = cells.map((row) =>
    row.map((cell, at) => (at === 0 ? cell.padEnd(widthOf(at)) : cell.padStart(widthOf(at)))).join("   "),
  );
  return `${lines.join("\n")}\n`;
}
