import type { PileReceipt, Receipt } from "@pilecheck/core";

export function isOfPile(receipt: Receipt): receipt is PileReceipt {
  return receipt.source === "instruction" || receipt.source === "note";
}
