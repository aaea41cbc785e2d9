import { listOf } from "../../text/wording.ts";
import { dropping, placeOf } from "../entries.ts";
import { planOf } from "../plan.ts";
import type { Fix, Fixable } from "./fix.ts";

/** The other side is in the ledger, so there is none to pick: the statements can only go. */
export function settledFixes({ cites }: Fixable): Fix[] {
  const changes = cites.flatMap((cite) => dropping(cite) ?? []);
  if (changes.length < cites.length) return [];
  return [{ ...planOf(`Remove ${listOf(cites.map(placeOf))}, as the ledger has settled it`, changes), proven: false }];
}
