import { basename } from "node:path";
import { printable } from "@pilecheck/core";
import { sum, unique } from "@pilecheck/core/collections";
import { isOfPile } from "@pilecheck/core/report/receipts";
import { redact } from "@pilecheck/core/text/secrets";
import { listOf, plural, shorten } from "@pilecheck/core/text/wording";
import { commandHint } from "../cli/hints.ts";
import type { StoredEdit } from "../db/edits.ts";
import { minutesToFix } from "../findings/effort.ts";
import type { Finding, Receipt } from "../http/api.ts";
import { type Block, type Line, type Message, renderBlocks } from "./channel.ts";
import type { News } from "./news.ts";

/** How much is shown: in a chat, or on a terminal. */
export interface Detail {
  foldsYellows: boolean;
  items: number;
  receipts: number;
  /** Of one quote or sentence. */
  characters: number;
}

export const BRIEF: Detail = { foldsYellows: true, items: 30, receipts: 2, characters: 200 };
export const FULL: Detail = { foldsYellows: false, items: Infinity, receipts: Infinity, characters: Infinity };

/** Telegram takes 4,096 characters and ntfy 4,096 bytes. One brief block always fits. */
const MESSAGE_BYTES = 4000;
const BARS = "▁▂▃▄▅▆▇█";

function sparkline(values: number[]): string {
  const top = Math.max(1, ...values);
  return values.map((value) => BARS[Math.ceil((value / top) * (BARS.length - 1))]).join("");
}

/** Redacts before it cuts, since half a secret is no longer recognised. The words of `focus` stay in view. */
function clean(text: string, most: number, focus = ""): string {
  const whole = printable(redact(text));
  const start = whole.length > most ? Math.max(0, whole.indexOf(focus) - Math.floor(most / 2)) : 0;
  // The round trip mends a character that was cut in two.
  return Buffer.from(shorten(`${start > 0 ? "…" : ""}${whole.slice(start)}`, most)).toString();
}

function minutesOf({ kind, receipts }: Finding): number {
  return minutesToFix(kind, unique(receipts.filter(isOfPile).map(({ file }) => file)).length);
}

function receiptLine(receipt: Receipt, { characters }: Detail): Line {
  if (receipt.source === "git")
    return { text: `commit ${receipt.commit.slice(0, 7)}: `, code: clean(receipt.quote, characters) };
  const { file, line, quote, mark } = receipt;
  const place = `${clean(file, characters, basename(file))}${line ? `:${line}` : ""}`;
  return { text: `${place}: `, code: clean(quote, characters, mark && quote.slice(...mark)) };
}

/** The line to edit, then what speaks against it, then the rest. */
function bothSidesFirst(receipts: Receipt[]): Receipt[] {
  const [first] = receipts;
  const other =
    receipts.find((receipt) => !isOfPile(receipt)) ??
    receipts.find(({ source }) => source !== first?.source) ??
    receipts.find(({ quote }) => quote !== first?.quote);
  return first && other ? unique([first, other, ...receipts]) : receipts;
}

function findingBlock(finding: Finding, number: number, { projects }: News, detail: Detail): Block {
  const { id, action, message, severity, receipts, projectIds } = finding;
  const names = clean(listOf(projects.filter((one) => projectIds.includes(one.id)).map(({ name }) => name)), 60);
  const more = receipts.length - detail.receipts;
  const lines: Line[] = [
    { text: `${clean(action, detail.characters)} (~${minutesOf(finding)} min)`, strong: true },
    { text: `#${number} · ${severity} · ${names} · ${clean(message, detail.characters)}` },
    ...bothSidesFirst(receipts)
      .slice(0, detail.receipts)
      .map((receipt) => receiptLine(receipt, detail)),
    ...(more > 0 ? [{ text: `and ${plural(more, "more place")}` }] : []),
  ];
  return { lines, finding: { id, number } };
}

function editBlock({ id, project, summary, files }: StoredEdit, { characters }: Detail): Block {
  const what = `Review the fix to ${listOf(files.map(({ path }) => path))} in ${basename(project)}`;
  return {
    lines: [
      { text: `${clean(what, characters)} (~1 min)`, strong: true },
      { text: clean(summary, characters) },
      { text: "To take it back: ", code: commandHint(`undo ${id}`) },
    ],
  };
}

function foldedBlocks(findings: Finding[], noun: string): Block[] {
  if (findings.length === 0) return [];
  const text = `Look over ${plural(findings.length, noun)} (~${sum(findings.map(minutesOf))} min): `;
  return [{ lines: [{ text, code: commandHint("digest") }] }];
}

function headerOf(title: string, { drift, open }: News): Block {
  const trend = drift.length > 0 ? `Drift by week ${sparkline(drift)} · ` : "";
  const lines: Line[] = [{ text: `pilecheck: ${title}`, strong: true }];
  return { lines: [...lines, { text: `${trend}open: ${open.red} red, ${open.yellow} yellow` }] };
}

export function composeDigest(news: News, detail: Detail): Block[] {
  const reds = news.findings.filter(({ severity }) => severity === "red");
  const yellows = news.findings.filter(({ severity }) => severity !== "red");
  const listed = [...reds, ...(detail.foldsYellows ? [] : yellows)].slice(0, detail.items);
  const title = [
    reds.length > 0 && `${reds.length} new red`,
    yellows.length > 0 && `${yellows.length} new yellow`,
    news.edits.length > 0 && `${plural(news.edits.length, "edit")} applied`,
    news.troubles.length > 0 && `${plural(news.troubles.length, "job")} to check`,
  ];
  return [
    headerOf(title.filter(Boolean).join(", "), news),
    ...listed.map((finding, at) => findingBlock(finding, at + 1, news, detail)),
    ...foldedBlocks(reds.slice(detail.items), "more red finding"),
    ...news.troubles.map((trouble) => ({ lines: [{ text: clean(trouble, detail.characters * 3) }] })),
    ...news.edits.map((edit) => editBlock(edit, detail)),
    ...foldedBlocks(detail.foldsYellows ? yellows : [], "new yellow finding"),
  ];
}

export function composeAllClear(news: News): Block[] {
  return [headerOf("all clear, nothing new this week", news)];
}

/** Cuts between blocks, before any markup is added. */
export function toMessages(blocks: Block[]): Message[] {
  const parts: Block[][] = [];
  for (const block of blocks) {
    const last = parts.at(-1);
    if (last && Buffer.byteLength(renderBlocks([...last, block])) <= MESSAGE_BYTES) last.push(block);
    else parts.push([block]);
  }
  return parts.map((part) => ({ blocks: part, hasRed: part.some(({ finding }) => finding) }));
}
