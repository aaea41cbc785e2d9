import type { Cite } from "../checks/check.ts";
import { memoize } from "../collections.ts";
import { documentOf } from "../parse/document.ts";
import type { PileFile } from "../pile/pile.ts";
import { quoteAround } from "../report/quote.ts";
import type { Finding, PileReceipt } from "../report/types.ts";
import { findSecrets, maskSecrets } from "../text/secrets.ts";
import type { Result } from "./audit.ts";
import { fingerprintOf } from "./settle.ts";

export const secretsOf = memoize((file: PileFile) => findSecrets(file.text));

/** Shorter text matches a secret's start by chance. */
const MIN_SECRET_START = 6;

/** A message may hold a secret without the words that gave it away, or only its start, so it is sought by its value. */
export function maskWording(wording: string, cites: readonly Cite[]): string {
  let masked = wording;
  for (const { file, within } of cites) {
    for (const { start, end, type } of secretsOf(file).filter(
      (secret) => secret.start < within.end && within.start < secret.end,
    )) {
      const value = file.text.slice(start, end);
      for (
        let length = Math.min(value.length, masked.length);
        length >= Math.min(value.length, MIN_SECRET_START);
        length -= 1
      ) {
        masked = masked.replaceAll(value.slice(0, length), `[REDACTED:${type}]`);
      }
    }
  }
  return masked;
}

export function toReceipt({ file, span, within }: Cite): PileReceipt {
  const { lines } = documentOf(file);
  const position = lines.position(span);
  // A sentence may run on beyond the lines of the disputed words, and a quote is of those lines.
  const own = lines.between(position.line, position.endLine);
  const quoted = { start: Math.max(within.start, own.start), end: Math.min(within.end, own.end) };
  return {
    source: file.role === "instruction" ? "instruction" : "note",
    file: file.path,
    ...position,
    ...quoteAround(file.text, secretsOf(file), quoted, span),
  };
}

export function toFinding(result: Result): Finding {
  const { check, severity, cites, proof = [], model, judgement } = result;
  return {
    fingerprint: fingerprintOf(result),
    kind: check.kind,
    check: check.id,
    severity,
    via: model === undefined ? "offline" : "model",
    message: maskWording(result.message, cites),
    action: maskWording(result.action, cites),
    receipts: [
      ...cites.map(toReceipt),
      // A receipt with a mark was masked as it was cut from its file.
      ...proof.map((receipt) => ("mark" in receipt ? receipt : { ...receipt, quote: maskSecrets(receipt.quote) })),
    ],
    ...(result.shadow && { shadow: true }),
    ...(model !== undefined && { model }),
    ...(judgement && { judgement }),
  };
}
