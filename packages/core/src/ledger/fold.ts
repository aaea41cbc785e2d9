import type { Result } from "../audit/audit.ts";
import { settledClaim } from "../checks/settled-claim.ts";
import type { Kind } from "../report/types.ts";
import { overlaps } from "../text/span.ts";

/** Words that breach the ledger and are also one side of a conflict are one cause, so the conflict takes the receipt. */
export function withLedgerFolded(results: readonly Result[], disputeKinds: readonly Kind[]): Result[] {
  const breaches = results.filter(({ check, shadow }) => check.id === settledClaim.id && !shadow);
  const folded = new Set<Result>();
  const all = results.map((result) => {
    if (result.shadow || result.check.id === settledClaim.id || !disputeKinds.includes(result.check.kind))
      return result;
    const own = breaches.filter(({ cites }) =>
      cites.every(({ file, span }) => result.cites.some((side) => side.file === file && overlaps(side.span, span))),
    );
    if (own.length === 0) return result;
    for (const breach of own) folded.add(breach);
    const proof = [result, ...own].flatMap((one) => one.proof ?? []);
    return { ...result, proof, action: `Correct ${own[0]?.cites[0]?.file.path}, since the ledger has settled this` };
  });
  return all.filter((result) => !folded.has(result));
}
