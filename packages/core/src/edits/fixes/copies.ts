import { dropping, placeOf } from "../entries.ts";
import { planOf } from "../plan.ts";
import type { Fix, Fixable } from "./fix.ts";

/** One fix for each copy. Which of them should stay is the person's choice. */
export function copyFixes({ cites }: Fixable): Fix[] {
  return cites.flatMap((cite) => {
    const change = dropping(cite);
    return change ? { ...planOf(`Drop the copy in ${placeOf(cite)}`, [change]), proven: false } : [];
  });
}
