import { memoize } from "../../collections.ts";
import { codeSpans, withoutCode } from "../../parse/inline.ts";
import type { PileFile } from "../../pile/pile.ts";
import { common, isNumber, termsOf } from "../../similarity/terms.ts";
import { allMatches } from "../../text/matches.ts";
import { contains, shift, spanOf } from "../../text/span.ts";
import { areCounterparts } from "../../tree/paths.ts";
import { inOneFile, lineOf, type Position } from "../position.ts";
import { anyOf } from "../words.ts";
import { FOREIGN } from "./languages.ts";

const DENIAL = /\s(?:not|never|no|cannot)\s|n't\s|^(?:never|no)\s/i;
const QUOTATION = /(?<!\w)"\w[^" ]* [^" ]+ [^"]+"/g;

/** A sentence in quotation marks is a sample. A pattern or a message in backticks denies nothing, whatever words it has. */
export function isOnlyQuoted({ stance, statement, span }: Position): boolean {
  const { text, kind } = statement;
  const own = shift(span, -statement.start);
  const samples = kind === "code" ? [] : allMatches(withoutCode(text), QUOTATION).map(spanOf);
  // A quotation that is all of the line, or all after its label, is there to be followed.
  if (samples.some((sample) => contains(sample, own) && /\w/.test(text.slice(sample.end)))) return true;
  return (
    stance === "against" &&
    codeSpans(text).some((code) => contains(code, own) && DENIAL.test(text.slice(own.start, own.end)))
  );
}

const CONDEMNING = anyOf("forbidden|ban(?:ned)?|prohibited|disallowed|deprecated|discouraged");
const DENYING_LABEL = /^(?:don't|do not|never|avoid)\s*$/i;

/** Whether a line that seems to be for a thing may be against it, in words that its reader did not take in. */
function mayCondemn({ stance, passage: { text, key } }: Position): boolean {
  return (
    stance === "for" && (CONDEMNING.test(text) || DENYING_LABEL.test(key?.text ?? "") || FOREIGN.denial.test(text))
  );
}

function wordsIn(text: string): string {
  return (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join(" ");
}

const MARK = /^\W*(?:✅|👍|✓)/u;

/** A shorter line is a name or an order, which takes its stance from its heading. */
const MIN_LINE = 30;

/** One line in two places says one thing, whatever stands above each. Only a tick against a cross sets them apart. */
function areOneLine(a: Position, b: Position): boolean {
  const [x, y] = [a.statement, b.statement];
  if (wordsIn(x.text) !== wordsIn(y.text) || x.text.replace(/\W/g, "").length < MIN_LINE) return false;
  return !MARK.test(x.text) && !MARK.test(y.text);
}

/** "✅ `GitHub`" beside "❌ `Github`" is a rule on letter case, as is one on `<Input>` and `<input>`. */
function differInCase(a: Position, b: Position): boolean {
  const [x = "", y = ""] = [a, b].map(({ statement }) => codeSpans(statement.text)[0]?.text);
  return inOneFile(a, b) && x !== y && x.toLowerCase() === y.toLowerCase();
}

const linesOf = memoize(({ text }: PileFile) => new Set(text.split("\n").map((line) => line.trim())));

function isAlsoIn(position: Position, other: PileFile): boolean {
  const { start, end } = lineOf(position);
  return linesOf(other).has(position.statement.file.text.slice(start, end).trim());
}

/** Files that both have both lines are copies, and say together no more than each says alone. */
function areTwins(a: Position, b: Position): boolean {
  return (
    !inOneFile(a, b) &&
    a.statement.text !== b.statement.text &&
    isAlsoIn(a, b.statement.file) &&
    isAlsoIn(b, a.statement.file)
  );
}

const NUMBER = /\d+(?:\.\d+)*/g;

/** A line that gives the other's number beside its own has a place for each: "20 at most (hard limit 25)". */
function hasNumberOf({ statement, span }: Position, other: Position): boolean {
  const value = other.statement.file.text.slice(other.span.start, other.span.end);
  const [number = "", ...more] = /^\W*v?\d/.test(value) ? (value.match(NUMBER) ?? []) : [];
  const own = shift(span, -statement.start);
  const rest = `${statement.text.slice(0, own.start)} ${statement.text.slice(own.end)}`;
  return number.length > 1 && more.length === 0 && (rest.match(NUMBER)?.includes(number) ?? false);
}

/** One form, filled in for two parts of the project. */
function areOfTwoParts({ statement: { file: a } }: Position, { statement: { file: b } }: Position): boolean {
  const isPaired = a !== b && areCounterparts(a.path, b.path);
  // Each subagent has such a folder too, and all of them speak of the whole project.
  const isOfPart = a.role !== "instruction" && !a.path.includes("agent-memory") && a.path.split("/").length > 3;
  return isPaired && isOfPart;
}

/** The words of its line but for the disputed ones. */
function termsAround(position: Position): Set<string> {
  const { text } = position.statement.file;
  const { start, end } = lineOf(position);
  const words = `${text.slice(start, position.span.start)} ${text.slice(position.span.end, end)}`;
  return new Set([...termsOf(words)].filter((term) => !isNumber(term)));
}

const MAX_LINES_APART = 3;

/** Lines that were written together in one form, each with words of its own, set out two cases: "Tabs in C#", "Spaces in XAML". */
function areTwoCases(a: Position, b: Position): boolean {
  if (!inOneFile(a, b) || a.statement.headings.join() !== b.statement.headings.join()) return false;
  if (Math.abs(lineOf(a).number - lineOf(b).number) > MAX_LINES_APART) return false;
  const [ours, theirs] = [termsAround(a), termsAround(b)];
  const { length: shared } = common(ours, theirs);
  return shared > 0 && ours.size > shared && theirs.size > shared;
}

/** Whether two positions that clash by their reader's lights come from lines that may well agree. */
export function mayAgree(a: Position, b: Position): boolean {
  if (areTwins(a, b) || areOfTwoParts(a, b)) return true;
  if (a.stance !== b.stance) return [a, b].some(mayCondemn) || areOneLine(a, b) || differInCase(a, b);
  return hasNumberOf(a, b) || hasNumberOf(b, a) || areTwoCases(a, b);
}
