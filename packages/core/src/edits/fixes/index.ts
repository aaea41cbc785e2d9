import type { Audit } from "../../audit/audit.ts";
import { type Cite, citeLines, type Facts } from "../../checks/check.ts";
import { documentOf } from "../../parse/document.ts";
import { isProof } from "../../report/receipts.ts";
import type { Finding, Kind, Receipt } from "../../report/types.ts";
import { type Change, type Plan, planOf, RefusedError } from "../plan.ts";
import { generatorOf } from "../validate.ts";
import { copyFixes } from "./copies.ts";
import type { Fix, Fixable, Fixer } from "./fix.ts";
import { replacementFixes } from "./replacement.ts";
import { settledFixes } from "./settled.ts";
import { sideFixes } from "./sides.ts";
import { spellingFixes } from "./spelling.ts";
import { tickFixes } from "./tick-off.ts";
import { unusedIgnoreFixes } from "./unused-ignore.ts";

/** By kind, so that a new check has its fixes from the start. Any other gets one by setting `replacement`. */
const FIXERS: Partial<Record<Kind, Fixer>> = {
  "instruction-conflict": sideFixes,
  contradiction: sideFixes,
  disagreement: sideFixes,
  "closed-but-open": tickFixes,
  restatement: copyFixes,
  "name-cluster": spellingFixes,
};

/** Checks that are not fixed as their kind is. The receipts of twin files are where they differ, and no copies. */
const OWN_FIXERS: Record<string, Fixer> = {
  "twin-files": () => [],
  "unused-ignore": unusedIgnoreFixes,
  "settled-claim": settledFixes,
};

export function fixesOf(finding: Fixable, facts: Facts): Fix[] {
  try {
    const fixes = (OWN_FIXERS[finding.check] ?? FIXERS[finding.kind] ?? replacementFixes)(finding, facts);
    return fixes.filter(({ patches }) => !patches.some(generatorOf));
  } catch (error) {
    // Changes that collide are no fix, and no reason to give up on other findings.
    if (error instanceof RefusedError) return [];
    throw error;
  }
}

/** The finding's lines as they are, for a person or a model to rewrite. */
export function ownLinesOf({ cites }: Fixable): (Change & Pick<Cite, "file">)[] {
  const changes = cites.map(({ file, span }) => {
    const { lines } = documentOf(file);
    const { start, end } = lines.between(lines.lineAt(span.start), lines.lineAt(span.end));
    return { file, start, end, text: file.text.slice(start, end) };
  });
  return changes.filter(
    (one, at) =>
      !changes.slice(0, at).some(({ file, start, end }) => file === one.file && start <= one.end && one.start <= end),
  );
}

export const BY_HAND = "Edit by hand";

export function byHand(finding: Fixable): Plan {
  return planOf(BY_HAND, ownLinesOf(finding));
}

export function fixablesOf({ results }: Audit): Fixable[] {
  return results.flatMap(({ finding, result: { cites, proof, spellings } }) =>
    finding.shadow ? [] : { ...finding, cites, proof, spellings },
  );
}

function citeOf(receipt: Receipt, { files }: Facts): Cite[] | undefined {
  if (isProof(receipt)) return [];
  const file = files.find(({ path }) => path === receipt.file);
  if (!file) return undefined;
  const { lines } = documentOf(file);
  const start = lines.span(receipt.line).start + receipt.column - 1;
  const end = lines.span(receipt.endLine).start + receipt.endColumn - 1;
  return file.text.slice(start, end) === receipt.quote.slice(...receipt.mark)
    ? [citeLines(file, { start, end })]
    : undefined;
}

/** A finding that an offline audit does not make, such as a model's, is placed by its receipts if they still hold. */
export function findFixable(audit: Audit, finding: Finding): Fixable | undefined {
  const fresh = fixablesOf(audit).find(({ fingerprint }) => fingerprint === finding.fingerprint);
  if (fresh) return fresh;
  const cites = finding.receipts.map((receipt) => citeOf(receipt, audit.facts));
  const proof = finding.receipts.filter(isProof);
  return cites.includes(undefined) ? undefined : { ...finding, proof, cites: cites.flatMap((cite) => cite ?? []) };
}
