import { groupBy, uniqueBy } from "../collections.ts";
import { documentOf } from "../parse/document.ts";
import type { PileFile } from "../pile/pile.ts";
import type { PileText, ShownClaim } from "../report/snapshot-types.ts";
import { maskedSlice } from "../text/secrets.ts";
import { overlaps, type Span } from "../text/span.ts";
import { oneLine } from "../text/wording.ts";
import type { Audit } from "./audit.ts";
import { secretsOf } from "./findings.ts";

interface Placed {
  file: PileFile;
  span: Span;
  type: string;
}

/** A secret's line ends stay, so that the lines below it keep their numbers. */
function maskedText(file: PileFile): string {
  let [text, at] = ["", 0];
  for (const { start, end, type } of secretsOf(file).toSorted((a, b) => a.start - b.start)) {
    if (end <= at) continue;
    const lineEnds = file.text.slice(Math.max(start, at), end).replace(/[^\n]/g, "");
    text += `${file.text.slice(at, Math.max(start, at))}[REDACTED:${type}]${lineEnds}`;
    at = end;
  }
  return text + file.text.slice(at);
}

function shown({ file, span, type }: Placed, confirmed: Audit["confirmed"]): ShownClaim {
  const evidence = confirmed.find((one) => overlaps(one.confirmed.span, span))?.evidence ?? null;
  const words = oneLine(maskedSlice(file.text, secretsOf(file), span, span).text);
  return { line: documentOf(file).lines.lineAt(span.start), type, words, evidence };
}

/** Each file of the pile as the audit read it, with its secrets masked. */
export function pileTexts({ facts, confirmed }: Audit): PileText[] {
  const claims: Placed[] = [
    ...facts.references.map(({ statement: { file }, span, type }) => ({ file, span, type })),
    ...facts.assertions.map(({ statement: { file }, span, predicate, stance }) => ({
      file,
      span,
      type: stance === "against" ? `against: ${predicate}` : predicate,
    })),
  ];
  const claimsByFile = groupBy(claims, ({ file }) => file);
  const confirmedByFile = groupBy(confirmed, (one) => one.confirmed.file);
  return facts.files.map((file) => ({
    path: file.path,
    text: maskedText(file),
    claims: uniqueBy(claimsByFile.get(file) ?? [], ({ span }) => `${span.start} ${span.end}`)
      .sort((a, b) => a.span.start - b.span.start)
      .map((claim) => shown(claim, confirmedByFile.get(file) ?? [])),
  }));
}
