import { wordsAt } from "../../checks/check.ts";
import { unique } from "../../collections.ts";
import { listOf, shorten } from "../../text/wording.ts";
import { planOf } from "../plan.ts";
import type { Fix, Fixable } from "./fix.ts";

/** The words that the check itself has proved: a renamed path or script, the right letter case, a version. */
export function replacementFixes({ cites }: Fixable): Fix[] {
  const changes = cites.flatMap(({ file, span, replacement }) =>
    replacement === undefined || replacement === wordsAt(file, span) ? [] : { file, ...span, text: replacement },
  );
  if (changes.length === 0) return [];
  const swaps = changes.map((change) => `${shorten(wordsAt(change.file, change), 60)} to ${shorten(change.text, 60)}`);
  return [{ ...planOf(`Change ${listOf(unique(swaps), 2)}`, changes), proven: true }];
}
