import type { Case, Exhibit } from "@pilecheck/prompts/judge";
import type { Result } from "../audit/audit.ts";
import { maskWording } from "../audit/findings.ts";
import type { Cite } from "../checks/check.ts";
import { documentOf } from "../parse/document.ts";
import type { CodeReceipt, GitReceipt } from "../report/types.ts";
import { overlaps } from "../text/span.ts";
import { readTexts, type Tree } from "../tree/tree.ts";
import { aboutFile, outlineOf, redactedLines, redactedLinesAt } from "./sections.ts";

const LINES_BEFORE = 4;
const LINES_AFTER = 3;
const MAX_DISPUTED_LINES = 6;
const MAX_EXHIBITS = 6;
const MAX_NEIGHBOUR_LENGTH = 300;
/** A file that dates itself does so near its top or its end. */
const DATE_LINE = /\b(?:updated|modified|created|date|as of)\b.{0,30}\b20\d\d\b/i;
const DATE_LINES = 12;

function linesAround(all: readonly string[], first: number, last: number): Exhibit["lines"] {
  const from = Math.max(first - LINES_BEFORE, 1);
  const to = Math.min(last, first + MAX_DISPUTED_LINES);
  return all.slice(from - 1, to + LINES_AFTER).map((text, at) => {
    const disputed = from + at >= first && from + at <= to;
    return { text: disputed ? text : text.slice(0, MAX_NEIGHBOUR_LENGTH), disputed };
  });
}

function pileExhibit({ file, span }: Cite): Exhibit {
  const { lines, ignores, statements } = documentOf(file);
  const { line, endLine } = lines.position(span);
  const all = redactedLines(file);
  const date = statements.find((statement) => overlaps(statement, span))?.date;
  const dateLine = [...all.slice(0, DATE_LINES), ...all.slice(-DATE_LINES)].find((text) => DATE_LINE.test(text));
  const comments = ignores
    .filter(({ silences }) => overlaps(silences, span))
    .map(({ start, end }) => all.slice(lines.lineAt(start) - 1, lines.lineAt(end)).join(" "));
  return {
    file: file.path,
    about: aboutFile(file),
    headings: outlineOf(file)[line - 1]?.above ?? [],
    remarks: [
      ...(date ? [`entry dated: ${date}`] : []),
      ...(dateLine ? [`the file's date: ${dateLine.trim().slice(0, MAX_NEIGHBOUR_LENGTH)}`] : []),
      ...comments.map((comment) => `ignore comment: ${comment}`),
    ],
    lines: linesAround(all, line, endLine),
  };
}

async function proofExhibit(receipt: CodeReceipt | GitReceipt, tree: Tree): Promise<Exhibit> {
  const bare = { about: receipt.source, headings: [], remarks: [], lines: [{ text: receipt.quote, disputed: true }] };
  if (receipt.source === "git") return { ...bare, file: receipt.commit };
  const { file, line, endLine } = receipt;
  const text = line && (await readTexts(tree, [file])).get(file);
  return { ...bare, file, ...(text && { lines: linesAround(redactedLines({ text }), line, endLine ?? line) }) };
}

/** What the judge is shown of a finding. */
export async function caseOf(
  { check, message, cites, proof = [] }: Pick<Result, "message" | "cites" | "proof"> & { check: { kind: string } },
  tree: Tree,
): Promise<Case> {
  const proofs = await Promise.all(proof.slice(0, MAX_EXHIBITS).map((receipt) => proofExhibit(receipt, tree)));
  return {
    kind: check.kind,
    message: withheldFrom(maskWording(message, cites), cites),
    exhibits: [...cites.slice(0, MAX_EXHIBITS).map(pileExhibit), ...proofs],
  };
}

/** A check may have cut, joined or lower-cased the words that it quotes, and then no pattern would know the secret. */
function withheldFrom(message: string, cites: readonly Cite[]): string {
  const isPrivate = ({ file, within }: Cite): boolean =>
    redactedLinesAt(file, within).some((text) => text.includes("[REDACTED:"));
  return cites.some(isPrivate) ? "see the marked lines" : message;
}
