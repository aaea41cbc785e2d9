import type { CodeReceipt, GitReceipt, PileReceipt, Receipt } from "./types.ts";

export function isOfPile(receipt: Receipt): receipt is PileReceipt {
  return receipt.source === "instruction" || receipt.source === "note";
}

export function isProof(receipt: Receipt): receipt is CodeReceipt | GitReceipt {
  return !isOfPile(receipt);
}
