import type { FileView, Finding } from "@pilecheck/server/api";

export interface AnnotatedLine {
  number: number;
  text: string;
  findings: Finding[];
  claims: FileView["claims"];
}

/** Each line of a file, with the findings that quote it and the claims that were read from it. */
export function annotate({ path, text, claims, findings }: FileView): AnnotatedLine[] {
  const lines = text
    .replace(/\n$/, "")
    .split("\n")
    .map((words, index): AnnotatedLine => ({ number: index + 1, text: words, findings: [], claims: [] }));
  for (const claim of claims) lines[claim.line - 1]?.claims.push(claim);
  for (const finding of findings.items) {
    const quoted = finding.receipts.flatMap(
      (receipt) => (receipt.source !== "git" && receipt.file === path && receipt.line) || [],
    );
    for (const line of new Set(quoted)) lines[line - 1]?.findings.push(finding);
  }
  return lines;
}
