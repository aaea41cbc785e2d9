import { type Cite, wordsAt } from "../../checks/check.ts";
import { groupBy, unique } from "../../collections.ts";
import type { Ruling } from "../../ledger/entry.ts";
import type { Kind } from "../../report/types.ts";
import { listOf, shorten } from "../../text/wording.ts";
import { dropping, placeOf, statementAt } from "../entries.ts";
import { planOf } from "../plan.ts";
import type { Fix, Fixable } from "./fix.ts";

const MAX_VALUE_WORDS = 3;

/** A value can stand in another's place. A stance is in the whole sentence, which can only go. */
function isValue(cite: Cite, kind: Kind): boolean {
  const words = wordsAt(cite.file, cite.span);
  const isPart = words.length < (statementAt(cite)?.text.length ?? 0) - 1;
  const isAffirmed = cite.claim.startsWith("for ") || (kind === "disagreement" && !cite.claim.startsWith("against "));
  return isPart && isAffirmed && words.split(" ").length <= MAX_VALUE_WORDS && !/[`*|[\]]/.test(words);
}

/** The side that is kept is confirmed and the others are refuted, in the narrowest folder where they met. */
function rulingsOf(kept: Cite, others: readonly Cite[]): Ruling[] {
  const ruling = (cite: Cite, verdict: Ruling["verdict"], folder: string): Ruling => ({
    claim: wordsAt(cite.file, statementAt(cite) ?? cite.within),
    about: wordsAt(cite.file, cite.span),
    folder,
    verdict,
    evidence: `You picked ${placeOf(kept)} over ${listOf(others.map(placeOf))}.`,
  });
  const sharedWith = ({ file }: Cite): string =>
    (file.folder.length > kept.file.folder.length ? file : kept.file).folder;
  return [
    ...others.map((cite) => ruling(cite, "refuted", sharedWith(cite))),
    ...unique(others.map(sharedWith)).map((folder) => ruling(kept, "confirmed", folder)),
  ];
}

/** One fix for each side, in which the others give way to it. The person picks. */
export function sideFixes({ cites, kind }: Fixable): Fix[] {
  return [...groupBy(cites, ({ claim }) => claim).values()].flatMap((side): Fix[] => {
    const [kept] = side;
    const words = wordsAt(kept.file, kept.span);
    const others = cites.filter((cite) => !side.includes(cite));
    const swaps = (cite: Cite): boolean =>
      isValue(kept, kind) && isValue(cite, kind) && wordsAt(cite.file, cite.span) !== words;
    const changes = others.flatMap((cite) =>
      swaps(cite) ? { file: cite.file, ...cite.span, text: words } : (dropping(cite) ?? []),
    );
    if (changes.length === 0 || changes.length < others.length) return [];
    const said = others.every(swaps) ? words : (statementAt(kept)?.text ?? words);
    const plan = planOf(`Keep "${shorten(said, 60)}", as in ${placeOf(kept)}`, changes);
    return [{ ...plan, rulings: rulingsOf(kept, others), proven: false }];
  });
}
