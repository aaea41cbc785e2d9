import { entityKey } from "../../claims/entities.ts";
import { part } from "../../claims/phrases.ts";
import { wordsOf } from "../../parse/inline.ts";
import { oneLine } from "../../text/wording.ts";
import { inSeparateParts, type Matter, type Position, positionAt } from "../position.ts";
import { currentOf, type Passage } from "../scope/passages.ts";
import { contentWords } from "../words.ts";
import { isOfWork, standsForAll } from "./subjects.ts";

/** Keys that have one value in a project. Others, such as "Status" or "Purpose", take their subject from where they stand. */
const SINGLE_VALUED = new RegExp(
  `^(?:${[
    "packagemanager|testrunner|formatter|orm|licen[cs]e|timezone|(?:default|base)(?:currency|locale|branch|model)",
    "(?:aws|gcp|cloud|deploy)region|(?:production|staging|live)(?:url|host|domain|server)|(?:database|db|bucket)name",
    "bundleid(?:entifier)?|applicationid|(?:min|target|compile)sdk|deploymenttarget|(?:current|app|project)version",
  ].join("|")})$`,
);

const MAX_VALUE_WORDS = 5;

/** The version that follows this is the page's own. */
const HEADS_PAGE = /\blast updated\b[^\n]*\n?\W*$/i;

/** A bare "Version" is the project's where it has three parts and stands in no section about something else. */
function isProjectVersion(passage: Passage): boolean {
  const { file, start } = passage.statement;
  if (HEADS_PAGE.test(file.text.slice(Math.max(start - 120, 0), start))) return false;
  return /^\W*version[ :]+v?\d+\.\d+\.\d/i.test(passage.text) && standsForAll(passage, ["version", "package", "info"]);
}

const STAGE =
  /^\W*(?:current|(?:we are|we're|the project is) (?:currently|now) in) (phase|sprint|milestone)(?: +is|[ :|])+(?:\1 +|m)?(\d+)(?![\w/-]|\.\d)/di;

/** Where the project stands in its plan. */
function stagesIn(passage: Passage): Position[] {
  const match = STAGE.exec(passage.text);
  const number = match && wordsOf(match, 2);
  if (!number || isOfWork(passage.statement.file) || /complete|done|✅/i.test(passage.text)) return [];
  const stage = match[1]?.toLowerCase();
  const held = { topic: `key current ${stage}`, object: number.text, retort: `gives ${number.text}` };
  return [positionAt(passage, number, { ...held, says: `gives ${number.text} as the current ${stage}` })];
}

/** "The time zone is UTC" and "licensed under MIT" are keys with values too. The value must look like a name. */
const IN_PROSE = [
  /^\W*(?:[Tt]he|[Oo]ur) +(?<key>[a-z]+(?: [a-z]+){0,2}?)(?<link> +is) +[A-Z\d]/d,
  /\b(?:project|repo|repository|code) +is +(?<key>licen[cs]e)(?<link>d under(?: the)?) +[A-Z]/d,
];

function keysIn(passage: Passage): Position[] {
  const { text, statement } = passage;
  const prose = passage.key ? undefined : IN_PROSE.map((wording) => wording.exec(text)).find(Boolean);
  const key = prose ? wordsOf(prose, "key") : passage.key;
  if (!key || statement.kind === "code") return [];
  const name = entityKey(key.text).replace(/^(?:current|app|project)(?=version$)/, "");
  if (!SINGLE_VALUED.test(entityKey(key.text)) && !isProjectVersion(passage)) return [];
  const from = key.end + (prose?.groups?.link?.length ?? 0);
  const start = from + text.slice(from).search(/[^\s:|]|$/);
  // The rest of a value is explanation: "pnpm (workspaces)" agrees with "pnpm".
  const value = part(text, start, start + text.slice(start).search(/[(|;]|\s[-–—]\s|\.?\s*$/));
  const words = contentWords(value.text);
  if (words.length === 0 || words.length > MAX_VALUE_WORDS || /:$|\bor\b/.test(value.text)) return [];
  const retort = `gives ${oneLine(value.text)}`;
  const held = { topic: `key ${name}`, object: words.join(" "), retort };
  return [positionAt(passage, value, { ...held, says: `${retort} for "${oneLine(key.text)}"` })];
}

function shareAWord(a: Position, b: Position): boolean {
  return a.object.split(" ").some((x) => b.object.split(" ").some((y) => x.includes(y) || y.includes(x)));
}

/** One key with two values. A phrase, such as "set by the build", may describe a one-word value. */
export const keys: Matter = {
  exceptions: ["environment", "platform", "part"],
  read: (passages) => currentOf(passages).flatMap((passage) => [...keysIn(passage), ...stagesIn(passage)]),
  clash: (a, b) => a.object.includes(" ") === b.object.includes(" ") && !shareAWord(a, b) && !inSeparateParts(a, b),
};
