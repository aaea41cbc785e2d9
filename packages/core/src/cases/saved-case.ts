import type { Cite } from "../checks/check.ts";
import { groupBy, sum, unique } from "../collections.ts";
import type { Fixable } from "../edits/fixes/fix.ts";
import { documentOf } from "../parse/document.ts";
import type { PileFile } from "../pile/pile.ts";
import type { Finding } from "../report/types.ts";
import { decode } from "../text/decode.ts";
import { redact } from "../text/secrets.ts";
import { overlaps } from "../text/span.ts";
import { foldersAbove } from "../tree/paths.ts";
import type { Tree } from "../tree/tree.ts";
import { auditMap, MEMORY } from "./audit-map.ts";

/** A small project in which a check reports these words, and should not. */
export interface SavedCase {
  version: 1;
  check: string;
  words: string;
  /** The day on which it is audited. */
  today: string;
  /** Files that belong to the pile only because their owner added them. */
  include: string[];
  files: Record<string, string>;
}

const MAX_CASE_LENGTH = 64_000;
const MAX_NAMESAKES = 5;

function markedWords({ receipts: [first] }: Finding): string {
  return first && "mark" in first ? first.quote.slice(...(first.mark ?? [])) : "";
}

export async function isStillReported({ check, words, today, include, files }: SavedCase): Promise<boolean> {
  const settings = { include, levels: { [check]: "on" as const } };
  const { report } = await auditMap(files, { settings, now: new Date(today) });
  return report.findings.some((finding) => finding.check === check && markedWords(finding) === words);
}

/** The cited lines, with the frontmatter and the headings and list items that they stand under. */
function excerptOf(file: PileFile, cites: readonly Cite[]): string {
  const { statements, lines, frontmatter } = documentOf(file);
  const blocks = cites.flatMap(({ within }) => {
    const own = statements.find((statement) => overlaps(statement, within));
    if (!own) return [within];
    const above = statements.filter(({ kind, start }) => kind === "heading" && start < own.start).slice(-1);
    const isProse = own.kind !== "code" && own.kind !== "row";
    return [...above, own.lead, own.parent, isProse ? own : own.block].filter((part) => part !== undefined);
  });
  const texts = blocks
    .toSorted((a, b) => a.start - b.start)
    .map(({ start, end }) => lines.between(lines.lineAt(start), lines.lineAt(Math.max(end - 1, start))))
    .map(({ start, end }) => file.text.slice(start, end));
  return `${file.text.slice(0, frontmatter.end)}\n${unique(texts).join("\n\n")}\n`.trimStart();
}

/** Empty files that stand for the folders on the way to the cited words, and for files of the same name elsewhere. */
async function namesNear(words: string, tree: Tree): Promise<[string, string][]> {
  const paths = (await tree.list()).filter(({ type }) => type === "file").map(({ path }) => path);
  const name = `/${words.split("/").at(-1)}`;
  const near = [
    ...foldersAbove(words).flatMap((folder) => paths.find((path) => path.startsWith(`${folder}/`)) ?? []),
    ...paths.filter((path) => `/${path}`.endsWith(name)).slice(0, MAX_NAMESAKES),
  ];
  return near.map((path) => [path, ""]);
}

/** The files that the proof quotes: their quoted lines alone, or whole. A file of secrets is never taken whole. */
async function evidenceOf({ proof = [] }: Fixable, tree: Tree, isWhole: boolean): Promise<[string, string][]> {
  const receipts = proof.filter((receipt) => receipt.source === "code");
  const reads = await tree.read(unique(receipts.map(({ file }) => file)));
  return [...groupBy(receipts, ({ file }) => file)].flatMap(([path, own]): [string, string][] => {
    const read = reads.get(path);
    if (read?.status !== "found") return [];
    const quoted = own.flatMap(({ line, quote }) => (line === undefined ? [] : quote)).join("\n");
    return [[path, isWhole && !/(?:^|\/)\.env/.test(path) ? (decode(read.bytes) ?? "") : quoted]];
  });
}

/** The smallest redacted cut of the project in which the finding still shows, if there is one. */
export async function cutCase(finding: Fixable, tree: Tree, today: string): Promise<SavedCase | undefined> {
  const [first] = finding.cites;
  if (!first) return undefined;
  const words = redact(first.file.text.slice(first.span.start, first.span.end));
  const names = await namesNear(words, tree);
  // An absolute path tells of the user's machine, and so does the name of a memory folder.
  const cited = [...groupBy(finding.cites, ({ file }) => file)].filter(([{ path }]) => !/^(?:\/|\w:)/.test(path));
  const placeOf = ({ path }: PileFile): string => path.replace(/^~\/\.claude\/projects\/[^/]+\/memory/, MEMORY);
  const notes = cited.flatMap(([{ origin, role, path }]) => (origin === "project" && role === "note" ? path : []));

  for (const whole of ["nothing", "evidence", "all"]) {
    const entries = [
      ...names,
      ...(await evidenceOf(finding, tree, whole !== "nothing")),
      ...cited.map(([file, cites]) => [placeOf(file), whole === "all" ? file.text : excerptOf(file, cites)] as const),
    ];
    if (sum(entries.map(([, text]) => text.length)) > MAX_CASE_LENGTH) return undefined;
    const files = Object.fromEntries(entries.map(([path, text]) => [path, redact(text)]));
    const cut: SavedCase = { version: 1, check: finding.check, words, today, include: notes, files };
    if (await isStillReported(cut)) return cut;
  }
  return undefined;
}
