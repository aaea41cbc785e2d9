import { awaitedIn, isPartlyPlan } from "../../claims/awaited.ts";
import type { NameMention } from "../../claims/code/names.ts";
import { isInEssay, readsAsRecord, tellsStory } from "../../claims/records.ts";
import type { Fate, JudgedName } from "../../evidence/names/fates.ts";
import { isSketched } from "../../evidence/names/proof.ts";
import { departureReceipt } from "../../evidence/words/past.ts";
import { receiptOf } from "../../evidence/words/search.ts";
import { wordAt } from "../../evidence/words/sightings.ts";
import type { Gain } from "../../git/history.ts";
import { isOtherLanguage } from "../../parse/language.ts";
import type { PileFile } from "../../pile/pile.ts";
import { isGeneralAdvice, isMainInstruction, isRuleFile } from "../../pile/traits.ts";
import { plural } from "../../text/wording.ts";
import { cite, type Draft, type Facts, type Verdict } from "../check.ts";

type Refutation = Pick<Draft, "severity" | "message" | "proof"> & { replacement?: string | undefined };

/** Whether the line more likely tells of what was than takes the name to exist. */
function isOftenOfThePast({ statement, form, isDoubted }: NameMention, gain: Gain | undefined): boolean {
  // A progress file names what was built, on the day that it was.
  if (statement.file.role === "state" || readsAsRecord(statement) || isGeneralAdvice(statement.file)) return true;
  const isRule = isRuleFile(statement.file);
  // A rule's example makes its point whatever became of the name.
  if (isInEssay(statement) || (isRule && isDoubted)) return true;
  if ((form !== "entry" || statement.file.role !== "instruction") && tellsStory(statement)) return true;
  if (gain === undefined || form === "entry") return false;
  // A rule file or a folder's guide that came after the name had left was not written of this code.
  const isNewGuide = gain === "file" && statement.file.folder !== "";
  return gain === "name" || isRule || isNewGuide || isOtherLanguage(statement.text);
}

/** Outside the project's main instructions, a word that the code only used is mostly a library's, a protocol's or a sample. */
function isOftenAnothers(
  { kind, statement: { file } }: NameMention,
  { departure, isFaint }: Fate & { is: "gone" },
): boolean {
  const isOfProject = isMainInstruction(file) && file.folder === "" && !file.isProcedure;
  return kind === "symbol" && !isOfProject && !departure.successor && (isFaint === true || !departure.wasDeclared);
}

function gone(mention: NameMention, fate: Fate & { is: "gone" }): Refutation {
  const { departure, leftover, gain, isFaint } = fate;
  const { name, form, statement, isDoubted, isCall } = mention;
  const { change, successor, wasDeclared } = departure;
  // In a sentence, two everyday words such as `get_item` may name something else than the function that once had them.
  const isDistinct = isCall || successor !== undefined || !/^[a-z]+_[a-z]+$/.test(name);
  const isPlain = form === "entry" || (form === "whole" && isDistinct);
  const isSure = wasDeclared && !isFaint && !leftover && !gain && !isDoubted && isPlain && !statement.file.isProcedure;
  const isWeak = isSketched(mention, departure) || isOftenOfThePast(mention, gain) || isOftenAnothers(mention, fate);
  const end = successor ? `renamed to ${successor.word}` : `removed from ${change.path}`;
  return {
    severity: isWeak ? "info" : isSure ? "red" : "yellow",
    message: `${name} was ${end} in ${change.commit.slice(0, 7)} (${change.date})`,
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
    const { file } = mention.statement;
    // Elsewhere, a sample is a sketch with types of its own, and a word without markup may name a thing outside the code.
    const isSketch = (mention.form === "sample" || mention.form === "bare") && !isMainInstruction(file);
    return { severity: isSketch || file.isProcedure ? "info" : "yellow", message, proof: [receiptOf(fate.sighting)] };
  }
  const { statement } = mention;
  // Notes and rule files also name ideas, drafts that were never committed, and what other programs read.
  const describes = isMainInstruction(statement.file) && !isPartlyPlan(statement.file);
  // A folder's guide lists its libraries' names among its own, and the cues that tell them apart are English.
  const isOwn =
    fate.isPlaced ||
    (statement.file.folder === "" && !isOtherLanguage(`${statement.headings.at(-1)} ${statement.text}`));
  const isDescribed = describes && isOwn && !isInEssay(statement) && !tellsStory(statement);
  return {
    severity: isDescribed && !awaitedIn(facts)(name) ? "yellow" : "info",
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
