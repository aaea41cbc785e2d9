import { isTestFile } from "../../claims/references/path-shapes.ts";
import { groupBy, unique } from "../../collections.ts";
import { codeSpans, type Words } from "../../parse/inline.ts";
import { isAccount } from "../../parse/statement.ts";
import { AGENT_NAMES } from "../../pile/agents.ts";
import { allMatches } from "../../text/matches.ts";
import { contains, spanOf } from "../../text/span.ts";
import type { Passage } from "../scope/passages.ts";
import type { Toolbox } from "./tools.ts";

/** A passage as its words alone, with those of what is around it. */
export interface Line {
  passage: Passage;
  words: string;
  /** The line before, the line after, and the heading. */
  around: [string, string, string];
}

/** One value of a line. `form` is the line without it. */
export interface Slot {
  line: Line;
  value: Words;
  form: string;
}

const TOKEN = /[\p{L}\p{N}@#/.-][\p{L}\p{N}_@#/.:+×-]*(?<![.:-])/gu;
const LITERAL =
  /\d|\w\/\w.*[./]|^\/|(?:^|-)(?:on|off|true|false|enabled|disabled|required|optional|always|never|npx|bunx|hourly|daily|nightly|weekly|monthly|utc|(?:mon|tues|wednes|thurs|fri|satur|sun)days?)$/i;
const IDENTIFIER = /^[A-Za-z][a-z]{2,}[A-Z]|[a-z]_[a-z]/;

/** Files for different agents are meant to differ in the agent's name. */
const AGENT = new RegExp(`${Object.keys(AGENT_NAMES).join("|")}|agents`, "i");
const DATE = /\b20\d\d\b/;
const PLACEHOLDER = /\b(?:your|my)[-_]|example|xxx|^\/tmp\//i;
/** After one of these, a number is a place in a series or a day of the month. */
const NUMBERED =
  /^(?:|#|step|phase|task|terminal|window|tab|option|method|example|(?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)(?:t|ch|il|e|y|ust|[a-z]*(?:uary|ber))?)$/i;

const MAX_TOKENS = 40;

function wordsIn(text: string): string {
  return (text.toLowerCase().match(TOKEN) ?? []).join(" ");
}

export function linesOf(passages: readonly Passage[]): Line[] {
  const all = passages.map(({ text }) => wordsIn(text));
  let heading = "";
  return passages.map((passage, at) => {
    const { file, kind } = passage.statement;
    const beside = (other: number): string => (passages[other]?.statement.file === file ? (all[other] ?? "") : "");
    const words = all[at] ?? "";
    if (kind === "heading") heading = words;
    else if (passages[at - 1]?.statement.file !== file) heading = "";
    return { passage, words, around: [beside(at - 1), beside(at + 1), heading] };
  });
}

/** In any language, a number shortly before a year is a day. */
function isDay(words: readonly string[], at: number): boolean {
  return words.slice(at + 1, at + 5).some((word) => DATE.test(word));
}

/** What stands in or beside angle brackets or braces, or what a command is given in quotation marks. */
function isToFillIn({ text, statement }: Passage, { start, end }: Words): boolean {
  const marked = text.slice(Math.max(start - 1, 0), end + 1);
  // Each file imports the names that it needs.
  if (/\bimport (?:type )?\{[^}]*$/.test(text.slice(0, start))) return true;
  if (/^(?:<.*>|\{.*\}|[>}]\/.*)$/.test(marked)) return true;
  return statement.kind === "code" && /^".*"$/.test(marked) && !text.includes('":');
}

/** Numbers, paths, switches, tools and words of code. Any other word may differ for the sake of style. */
function slotsOf(line: Line, { mentionsIn }: Toolbox): Slot[] {
  const { text, statement } = line.passage;
  const tokens = allMatches(text, TOKEN).map((match): Words => ({ text: match[0], ...spanOf(match) }));
  const words = tokens.map((token) => token.text.toLowerCase());
  const code =
    statement.kind === "code" ? [{ start: 0, end: text.search(/(?:^|\s)#\s|$/) }] : codeSpans(statement.text);
  const names = [...code, ...mentionsIn(text)];
  return tokens.flatMap((value, at) => {
    const isValue =
      LITERAL.test(value.text) || IDENTIFIER.test(value.text) || names.some((name) => contains(name, value));
    const isNumbering = /^[\d.]+$/.test(value.text) && (NUMBERED.test(words[at - 1] ?? "") || isDay(words, at));
    if (
      !isValue ||
      isNumbering ||
      // A command names any one test, to show how to run one.
      (statement.kind === "code" && isTestFile(value.text)) ||
      isToFillIn(line.passage, value) ||
      [DATE, AGENT, PLACEHOLDER].some((kind) => kind.test(value.text))
    )
      return [];
    return { line, value, form: words.with(at, "…").join(" ") };
  });
}

/** A copy with one word changed still has its first or its second half, which spares most lines a closer look. */
function withALikeLine(lines: readonly Line[]): Line[] {
  const halves = lines.flatMap((line) => {
    const words = line.words.split(" ");
    if (words.length < 2 || words.length > MAX_TOKENS) return [];
    const parts = [words.slice(0, words.length >> 1), words.slice(words.length >> 1)];
    return parts.map((part, at) => ({ line, half: `${words.length} ${at} ${part.join(" ")}` }));
  });
  const alike = [...groupBy(halves, ({ half }) => half).values()].filter((group) =>
    group.some(({ line }) => line.words !== group[0].line.words),
  );
  const found = new Set(alike.flat().map(({ line }) => line));
  return lines.filter((line) => found.has(line));
}

export function valuesOf(slots: readonly Slot[]): string[] {
  return unique(slots.map(({ value }) => value.text.toLowerCase()));
}

/** Groups of lines that are the same but for one slot, which has two values. */
export function variantsAmong(lines: readonly Line[], toolbox: Toolbox): Slot[][] {
  const lasting = lines.filter(({ passage: { statement } }) => statement.kind !== "heading" && !isAccount(statement));
  const slots = withALikeLine(lasting).flatMap((line) => slotsOf(line, toolbox));
  return [...groupBy(slots, ({ form }) => form).values()]
    .flatMap((group) =>
      // A form that is filled in many ways is a copy only after the same line.
      valuesOf(group).length > 2 ? [...groupBy(group, ({ line }) => line.around[0]).values()] : [group],
    )
    .filter((group) => valuesOf(group).length === 2);
}
