import { MAX_STATEMENT_LENGTH, type Statement } from "../../parse/statement.ts";
import { isGeneralAdvice, isRuleFile } from "../../pile/traits.ts";
import { allMatches } from "../../text/matches.ts";
import { shift } from "../../text/span.ts";
import { doubtAbout } from "../existence.ts";
import { isFileName } from "../references/path-shapes.ts";
import { BROUGHT_ALONG, formOf, JOB_COLUMN } from "./dependencies.ts";
import type { Mention } from "./statements.ts";
import { NOT_PACKAGES, toolKey } from "./tool-names.ts";

/** Words that spell a package's name. */
export type HintedPackage = Mention & { name: string };

const WORD = /(?<![\w@/.#-])@?[A-Za-z][\w.-]{0,60}\w(?:\/[\w.-]{0,60}\w)?(?![\w/-])(?=( [A-Z]\w{1,30})?)/g;

/** The first column of such a table, and the label of an item, name a job. */
function namesJob({ kind, text, block }: Statement, name: string, at: number): boolean {
  if (/\w/.test(text.slice(0, at))) return false;
  if (kind === "row") return JOB_COLUMN.test(block.columns?.[0] ?? "");
  return /^[A-Z][a-z]+$/.test(name) && /^\**:/.test(text.slice(at + name.length));
}

/** A format or a file may share a package's name, and a plain word in a sentence is English. */
function meansOther({ kind, text }: Statement, name: string, at: number): boolean {
  if (NOT_PACKAGES.has(toolKey(name)) || (isFileName(name) && !name.endsWith(".js"))) return true;
  const isInRunningText = kind !== "code" && /[a-z] $/.test(text.slice(0, at));
  return isInRunningText && /^[a-z]+$/.test(name) && !/\b(?:with|or|and|uses?|using|via) $/.test(text.slice(0, at));
}

/** The places at which a statement takes one of these packages to be in use. Prose may spell it in two words. */
export function packageHintsOf(statement: Statement, keys: ReadonlySet<string>): HintedPackage[] {
  const { text, file } = statement;
  // A rule's sample installs whatever makes its point. What it imports is the code to be written.
  const isSample = isRuleFile(file) && statement.kind === "code" && !/^\s*(?:import|from)\b/.test(text);
  if (file.isProcedure || isGeneralAdvice(file) || isSample || text.length > MAX_STATEMENT_LENGTH) return [];
  return allMatches(text, WORD).flatMap(({ 0: word, 1: next = "", index }): HintedPackage[] => {
    const name = [word + next, word].find((spelling) => keys.has(toolKey(spelling)));
    if (!name || BROUGHT_ALONG.test(text) || namesJob(statement, name, index) || meansOther(statement, name, index))
      return [];
    const span = shift({ start: index, end: index + name.length }, statement.start);
    return formOf({ statement, span }) && !doubtAbout(statement, span, "made") ? [{ statement, span, name }] : [];
  });
}
