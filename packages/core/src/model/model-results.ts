import type { Result } from "../audit/audit.ts";
import { applyIgnores } from "../audit/ignores.ts";
import { runChecks } from "../audit/run-checks.ts";
import { fingerprintOf, settle } from "../audit/settle.ts";
import type { Assertion } from "../claims/claim.ts";
import { groupBy, uniqueBy } from "../collections.ts";
import { type Gathering, startGathering } from "../evidence/source.ts";
import { overlaps } from "../text/span.ts";
import { onSameLine, repeats } from "./detections.ts";
import type { Extracted } from "./extractor.ts";

/** The extractor's claims that the offline reading lacks. */
export function newClaims(extracted: readonly Extracted[], known: readonly Assertion[]): Required<Extracted>[] {
  const byStatement = groupBy(known, ({ statement }) => statement);
  const fresh = extracted.flatMap(({ assertion, model }) => {
    const isKnown =
      assertion && byStatement.get(assertion.statement)?.some(({ span }) => overlaps(span, assertion.span));
    return assertion && !isKnown ? { assertion, model } : [];
  });
  return uniqueBy(
    fresh,
    ({ assertion: { statement, span, object } }) => `${span.start} ${object} ${statement.file.path}`,
  );
}

/** Runs the checks once more with the model's claims, and keeps what only those brought out. */
export async function resultsOfClaims(
  claims: readonly Required<Extracted>[],
  offline: readonly Result[],
  gathering: Gathering,
  withCode: boolean,
): Promise<Result[]> {
  if (claims.length === 0) return [];
  const { facts } = gathering;
  const assertions = [...facts.assertions, ...claims.map(({ assertion }) => assertion)];
  const { results } = await runChecks(
    startGathering(gathering, { ...facts, assertions }, () => undefined),
    withCode,
  );
  const known = new Set(offline.map(fingerprintOf));
  return settle(results).flatMap((result): Result[] => {
    const claim = claims.find(({ assertion: { statement } }) =>
      result.cites.some(({ file, span }) => file === statement.file && overlaps(span, statement)),
    );
    if (!claim || known.has(fingerprintOf(result))) return [];
    return [{ ...result, model: claim.model, severity: result.severity === "red" ? "yellow" : result.severity }];
  });
}

/** Bundles overlap, so the detector may report one conflict twice. */
export function resultsOfDetector(detected: readonly Result[]): Result[] {
  const distinct: Result[] = [];
  for (const result of applyIgnores(detected, [], []).kept) {
    if (!distinct.some((known) => known.check.id === result.check.id && repeats(result, known))) distinct.push(result);
  }
  return distinct;
}

/** Whether a standing finding already says what a model's does, or the code has settled it. */
function covers(known: Result, result: Result): boolean {
  if (known.shadow || (known.severity === "info" && known.check.kind !== result.check.kind)) return false;
  if (known.check.kind === "stale" && known.model === undefined)
    return result.cites
      .slice(0, 2)
      .some(({ file, span }) => known.cites.some((cite) => cite.file === file && overlaps(cite.span, span)));
  const isPair = ({ cites: [a, b] }: Result): boolean => a !== undefined && b !== undefined && !onSameLine(a, b);
  const isMeasured = ["load", "hygiene", "security"].includes(known.check.kind);
  return !isMeasured && (isPair(result) || known.check.kind === result.check.kind) && repeats(result, known);
}

/** One cause, one finding: of two that agree, the offline one stays, and then the earlier. */
export function withoutRepeats(offline: readonly Result[], fromModel: readonly Result[]): Result[] {
  const kept = [...offline];
  for (const result of fromModel) {
    if (!kept.some((known) => covers(known, result))) kept.push(result);
  }
  return uniqueBy(kept, fingerprintOf);
}
