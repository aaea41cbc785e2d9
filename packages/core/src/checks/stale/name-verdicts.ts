import { awaitedIn } from "../../claims/awaited.ts";
import type { NameMention } from "../../claims/code/names.ts";
import type { Fate, JudgedName } from "../../evidence/names/fates.ts";
import { departureReceipt } from "../../evidence/words/past.ts";
import { receiptOf } from "../../evidence/words/search.ts";
import { wordAt } from "../../evidence/words/sightings.ts";
import type { PileFile } from "../../pile/pile.ts";
import { isMainInstruction } from "../../pile/traits.ts";
import { plural } from "../../text/wording.ts";
import { cite, type Draft, type Facts, type Verdict } from "../check.ts";

type Refutation = Pick<Draft, "severity" | "message" | "proof"> & { replacement?: string | undefined };

function gone(
  { name, form, statement, isDoubted, isCall }: NameMention,
  { departure, leftover, isLate }: Fate & { is: "gone" },
): Refutation {
  const { change, successor, wasDeclared } = departure;
  // In a sentence, two everyday words such as `get_item` may name something else than the function that once had them.
  const isDistinct = isCall || successor !== undefined || !/^[a-z]+_[a-z]+$/.test(name);
  const isPlain = form === "entry" || (form === "whole" && isDistinct);
  const isSure = wasDeclared && !leftover && !isLate && !isDoubted && isPlain && !statement.file.isProcedure;
  const fate = successor ? `renamed to ${successor.word}` : `removed from ${change.path}`;
  return {
    severity: isSure ? "red" : "yellow",
    message: `${name} was ${fate} in ${change.commit.slice(0, 7)} (${change.date})`,
    proof: [departureReceipt(departure)],
    replacement: isSure && successor?.isCertain ? successor.word : undefined,
  };
}

function refutation(
  mention: NameMention,
  fate: Fate & { is: "gone" | "misspelled" | "absent" },
  facts: Facts,
): Refutation {
  const { name } = mention;
  if (fate.is === "gone") return gone(mention, fate);
  if (fate.is === "misspelled") {
    const message = `The code has no ${name}, but it has ${wordAt(fate.sighting)}`;
    return { severity: "yellow", message, proof: [receiptOf(fate.sighting)] };
  }
  return {
    // Notes and rule files also name ideas, drafts that were never committed, and what other programs read.
    severity: isMainInstruction(mention.statement.file) && !awaitedIn(facts)(name) ? "yellow" : "info",
    message: `${name} appears nowhere in the code`,
    proof: [{ source: "code", file: ".", quote: `has no ${name} in ${plural(fate.filesSearched, "file")} of code` }],
  };
}

export function nameVerdict(
  { mention, fate }: JudgedName,
  foreign: ReadonlyMap<PileFile, unknown>,
  facts: Facts,
): Verdict {
  const { name, kind, statement, span } = mention;
  if (fate.is === "unknown" || (fate.is === "absent" && foreign.has(statement.file))) return { unverified: [name] };
  if (fate.is === "alive")
    return { confirmed: { file: statement.file, span }, evidence: `${fate.sighting.path} has it` };
  const { replacement, ...draft } = refutation(mention, fate, facts);
  return {
    ...draft,
    subject: [name],
    action: `Update or remove the ${kind === "symbol" ? "name" : "variable"} in ${statement.file.path}`,
    cites: [{ ...cite(statement, span), replacement }],
  };
}
