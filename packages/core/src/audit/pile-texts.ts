import { documentOf } from "../parse/document.ts";
import type { PileFile } from "../pile/pile.ts";
import type { PileText, ShownClaim } from "../report/snapshot-types.ts";
import { maskedSlice, maskSecrets } from "../text/secrets.ts";
import { oneLine } from "../text/wording.ts";
import type { Audit } from "./audit.ts";
import { secretsOf } from "./findings.ts";
import { type GradedClaim, gradeClaims } from "./grades.ts";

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

function shown({ file, span, evidence, ...claim }: GradedClaim): ShownClaim {
  const words = oneLine(maskedSlice(file.text, secretsOf(file), span, span).text);
  return {
    ...claim,
    line: documentOf(file).lines.lineAt(span.start),
    words,
    evidence: evidence && maskSecrets(evidence),
  };
}

/** Each file of the pile as the audit read it, with its secrets masked. */
export function pileTexts(audit: Audit): PileText[] {
  return [...gradeClaims(audit)].map(([file, claims]) => ({
    path: file.path,
    text: maskedText(file),
    claims: claims.map(shown),
  }));
}
