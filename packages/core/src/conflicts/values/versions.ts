import type { Facts } from "../../checks/check.ts";
import { SERVERS, toolKey } from "../../claims/code/tool-names.ts";
import { entityResolver } from "../../claims/entities.ts";
import { wordSet } from "../../collections.ts";
import { type Words, wordsOf } from "../../parse/inline.ts";
import { isWorkingPaper } from "../../pile/working-papers.ts";
import { allMatches } from "../../text/matches.ts";
import { overlaps, shift, spanOf } from "../../text/span.ts";
import { oneLine } from "../../text/wording.ts";
import { isTaskFile } from "../../work/labels.ts";
import { inOneFile, type Matter, type Position, positionAt } from "../position.ts";
import { isOfOneTask } from "../scope/one-task.ts";
import { currentOf, type Passage, passageOf } from "../scope/passages.ts";
import { anyOf } from "../words.ts";
import { versionsClash } from "./ranges.ts";
import { areListedTogether, isOfOneStage } from "./subjects.ts";
import { type Toolbox, toolboxOf } from "./tools.ts";
import { upgradesIn } from "./upgrades.ts";
import { hasOwnSubject, isAdopted, isInStack, isOwned, isUnderBan } from "./usage.ts";

const VERSION =
  /(?<=[ @(|:"]|[a-z](?=[>=]=))(?<number>(?<operator>>= ?|≥ ?|==|[\^~])?(?<v>v)?(?<digits>\d{1,2}(?:\.\d{1,3}){0,2})(?:\.x){0,2}(?<plus>\+)?)(?![\w%/+]|-(?!\d+\.\d|alpine|slim)|[.,:]\d)/dgi;

/** What may stand between a name and its version. */
const BETWEEN =
  /(?: +(?:version|is|at|pinned|to|minimum|framework|library|runtime|orm))*[ :@(|"]*(?:(?:version|minimum) +)?$/i;
const OPEN_NAME =
  /(?<![\w/.@-])(?:(?!Uses? |Using |Requires? |Install |The |Run |With )[A-Z][\w.]* )?[@A-Za-z][\w@/.-]*\w$/;

const MAKER = /(?<![\w.])[A-Z]\w+ $/;

const NOT_A_PRODUCT = wordSet(`
  version versions phase step section chapter stage sprint week day task story epic milestone release api schema spec protocol
  tag current latest to from in at of and or is be the for with since as by on until before after score rating level tier
  priority ratio scale weight opacity temperature threshold default min max http tls oauth wcag apache license status mvp
  architecture structure overview guide guidelines rules plan roadmap revision edition workflow strategy policy use
  sc criterion requirement rule clause article asvs owasp req utc gmt pst pdt est edt cst cet cest jst kst ist`);

/** Endings of everyday words, which few products have. */
const EVERYDAY = /^[a-z]{4,}(?:ment|ence|ance|tion|ity|ed)$/;

function isNoProduct(name: string): boolean {
  const word = name.split(" ").at(-1)?.toLowerCase() ?? "";
  return NOT_A_PRODUCT.has(word) || EVERYDAY.test(word);
}

const EVERYWHERE = /^(?:(?:main|this)?(?:database|db|runtime|project|repo)|everything|)$/;

const A_COUNT = /^ *(?:[a-z]+s\b(?<!\b(?:is|as|has|uses|requires|worklets|features|hooks))|ms\b|s\b|[kmg]b\b|x\b)/i;
const NAMES_A_UNIT = /^ +(?!(?:with|or|and|for|via|lts|required|minimum|app|recommended)\b|以[降上]|이상)[\p{L}\d_]/iu;
const A_CHOICE = /^"? *(?:\(?or +v?\d|[-–/&] ?v?\d|(?:,|and|to|through) +v?\d+(?![\w ]*[a-z])|→|->|=>)/;
const UPPER_BOUND =
  /^(?:,? *(?<sign><=?) ?|(?: ?[-–] ?| +(?:to|through) +)(?=\d+\.\d))v?(?<bound>\d{1,2}(?:\.\d{1,3}){0,2})(?![\w%]|\.\d)/;
const ITS_NOTES = /^ +(?:breaking changes|migration|release notes|patterns|idioms)\b/i;
const OF_A_RELEASE =
  /^ +(?!(?:required?|needed|installed|is|or|and|for|with|via|to|on|in|as|only|minimum|runtime)\b)[a-z]/;
/** "Postgres (^3.4) - client for Node.js" gives no version of the server. */
const OF_A_CLIENT = /^\W{1,6}(?:\w{1,20} ){0,2}(?:client|driver)\b/i;
const WORKS_WITH = /^[ -](?:compatib\w+|support(?:ed)?|language mode)\b/i;
const AT_LEAST_AFTER = /^ *\(?(?:(?:or|and) +(?:later|newer|higher|above|greater|up)|minimum|min\b|以降|以上|이상)/i;
const AT_LEAST = anyOf("at least|minimum|min");
/** The version in which something changed, or that something else needs, is not the version in use. */
const NOT_IN_USE = anyOf(
  "since|introduced|added|as of|prior|before|after|below|breaks?|broke|bug|available|latest(?! \\w+ version \\()|recommended|system (?:has|path)",
);

function nameBefore(passage: Passage, match: RegExpExecArray, { mentionsIn }: Toolbox): Words | undefined {
  const offset = Math.max(0, match.index - 70);
  const head = passage.text.slice(offset, match.index).replace(BETWEEN, "");
  const mentions = mentionsIn(head);
  const known = mentions.find(({ end }) => end === head.length);
  if (known) {
    // "TypeScript ESLint" is a product of its own, and so is an entry such as "Testing Library React".
    const maker = passage.key?.end === spanOf(match).end ? MAKER.exec(head.slice(0, known.start)) : null;
    const start =
      mentions.find(({ end }) => head.slice(end, known.start) === " ")?.start ?? maker?.index ?? known.start;
    return { text: head.slice(start), start: offset + start, end: offset + known.end };
  }
  const name = OPEN_NAME.exec(head)?.[0];
  const { digits = "", v, operator } = match.groups ?? {};
  const dots = digits.split(".").length - 1;
  const isVersion = isInStack(passage) ? dots > 0 || v || operator : dots > 1;
  if (!name || !isVersion || isNoProduct(name)) return undefined;
  const words = { text: name, start: offset + head.length - name.length, end: offset + head.length };
  // In the middle of a sentence, an unknown word in lower case is as likely a document as a product.
  const opens = !/\w/.test(passage.text.slice(passage.key?.end ?? 0, words.start));
  return opens || /^[A-Z]/.test(name) || isInStack(passage) || isAdopted(passage, words) ? words : undefined;
}

/** In a long sentence, a name and a number may stand side by side for any reason. */
const MAX_ENTRY_LENGTH = 140;

function isTheProjects(passage: Passage, name: Words): boolean {
  if (isInStack(passage)) return true;
  if (hasOwnSubject(passage, name) || isOfOneStage(passage) || isOfOneTask(passage.statement.file)) return false;
  return passage.text.length <= MAX_ENTRY_LENGTH || isAdopted(passage, name);
}

/** "Redis: 3 queues" and "| Zod | 3 |" count something, and `oklch(0.5 …)` is a call. */
function isOtherNumber(passage: Passage, name: Words, number: Words): boolean {
  const [between, after] = [passage.text.slice(name.end, number.start), passage.text.slice(number.end)];
  if (between === "(" || number.text === "0") return true;
  if (!/^\d+\+?$/.test(number.text)) return false;
  // In any language, "(9 tables" is a count.
  if (between.includes("(") && /^ +\p{Ll}{3}/u.test(after) && !AT_LEAST_AFTER.test(after)) return true;
  if (between.includes("|")) return !isInStack(passage) && !/version/i.test(`${passage.statement.block.columns}`);
  if (between.includes(": ") && NAMES_A_UNIT.test(after)) return true;
  return !number.text.endsWith("+") && A_COUNT.test(after);
}

/** No server is past this release, but the drivers of some are. */
const MAX_SERVER_MAJOR = 30;

/** `redis==5.0.1` pins the package through which the server is reached. */
function isClients(name: Words, operator: string, digits: string): boolean {
  return SERVERS.has(toolKey(name.text)) && (operator === "==" || Number.parseInt(digits, 10) > MAX_SERVER_MAJOR);
}

function mentionedIn(passage: Passage, toolbox: Toolbox, keyOf: (name: string) => string): Position[] {
  const { text } = passage;
  if (!/\d/.test(text)) return [];
  const positions = allMatches(text, VERSION).flatMap((match) => {
    const number = wordsOf(match, "number");
    const name = nameBefore(passage, match, toolbox);
    if (!number || !name || !isOwned(passage, name) || NOT_IN_USE.test(text.slice(0, name.start))) return [];
    if (!isTheProjects(passage, name) || OF_A_CLIENT.test(text.slice(number.end))) return [];
    const { operator = "", digits = "", plus } = match.groups ?? {};
    const after = text.slice(number.end);
    if (isClients(name, operator, digits)) return [];
    const upper = UPPER_BOUND.exec(after);
    if (upper && (upper.groups?.sign || isInStack(passage))) {
      const object = `>=${digits} ${upper.groups?.sign ?? "<="}${upper.groups?.bound}`;
      const says = `says ${oneLine(name.text)} ${number.text}${upper[0]}`;
      return positionAt(passage, number, { topic: `version ${keyOf(name.text)}`, object, says });
    }
    if (A_CHOICE.test(after) || ITS_NOTES.test(after) || isOtherNumber(passage, name, number)) return [];
    const isMinimum =
      plus || /[>≥]/.test(operator) || AT_LEAST_AFTER.test(after) || AT_LEAST.test(text.slice(0, number.start));
    // What also works with one version may well run on another.
    if (!isMinimum && WORKS_WITH.test(after)) return [];
    // "(Python 3.9+)" beside a feature says when the feature came, and not what the project needs.
    const isOfFeature = !isInStack(passage) && !/\bversion *\($/i.test(text.slice(0, name.start));
    if (isMinimum && isOfFeature && /(?:\(|\b(?:[Ii]n|[Ff]or|with|on)) *$/.test(text.slice(0, name.start))) return [];
    // So does "Next.js 15+: params is a promise".
    if (isMinimum && !isInStack(passage) && number.end <= (passage.key?.end ?? 0)) return [];
    // And "Vue 3.4+ patterns", or a minimum in a heading.
    const isTitle = passage.statement.kind === "heading";
    if (isMinimum && (isTitle || (!isInStack(passage) && OF_A_RELEASE.test(after)))) return [];
    const object = `${isMinimum ? ">=" : operator.replace("==", "")}${digits}`;
    const says = `says ${oneLine(name.text)} ${isMinimum ? `${digits} or later` : number.text}`;
    return positionAt(passage, number, { topic: `version ${keyOf(name.text)}`, object, says });
  });
  // A statement that gives two versions of one product knows why.
  return positions.filter((a) => !positions.some((b) => a.topic === b.topic && a.object !== b.object));
}

function assertedIn(
  passages: readonly Passage[],
  { assertions, config }: Facts,
  keyOf: (name: string) => string,
): Position[] {
  return assertions.flatMap(({ predicate, statement, span, subject, object, scope, names }) => {
    const passage = passageOf(passages).get(statement);
    if (predicate !== "has-version" || !passage || isUnderBan(passage)) return [];
    const name = names[0]?.text ?? subject;
    // "Editor v1" and "Editor v2" are two things that a project may have at once.
    const isGeneration = /^\d+$/.test(object) && /v/i.test(statement.file.text.charAt(span.start - 1));
    if (isNoProduct(name) || (isGeneration && toolboxOf(config).mentionsIn(name).length === 0)) return [];
    const held = {
      topic: `version ${keyOf(name)}${EVERYWHERE.test(scope) ? "" : ` ${scope}`}`,
      object,
      says: `says ${name} ${object}`,
    };
    return positionAt(passage, shift(span, -statement.start), { ...held, isFirm: true });
  });
}

/** A file that declares one version knows it, so another that it has in passing is a feature's or some other thing's. */
function isAsideOfOneFile(a: Position, b: Position): boolean {
  return (
    inOneFile(a, b) &&
    ![a, b].every(({ passage, isFirm, object }) => isFirm || object.startsWith(">") || isInStack(passage))
  );
}

/** Two versions of one product. */
export const versions: Matter = {
  exceptions: ["platform", "part"],
  read(passages, facts) {
    const toolbox = toolboxOf(facts.config);
    const resolve = entityResolver(facts.config.aliases);
    const keyOf = (name: string): string => toolbox.keyOf(resolve(toolbox.keyOf(name)));
    // A task tells what it met or did on its day.
    const current = currentOf(passages).filter((passage) => !isTaskFile(passage.statement.file) || isInStack(passage));
    const asserted = new Map(assertedIn(current, facts, keyOf).map((position) => [position.passage, position]));
    const stated = current.flatMap((passage) => {
      const firm = asserted.get(passage);
      const mentioned = mentionedIn(passage, toolbox, keyOf);
      const same = firm && mentioned.find(({ span }) => overlaps(span, firm.span));
      if (!firm) return mentioned;
      return same?.object.startsWith(">") ? mentioned : [firm, ...mentioned.filter((other) => other !== same)];
    });
    return [...stated, ...passages.flatMap((passage) => upgradesIn(passage, toolbox))];
  },
  clash: (a, b) =>
    versionsClash(a.object, b.object) &&
    ![a, b].every(({ statement }) => isWorkingPaper(statement.file)) &&
    ((a.isFirm && b.isFirm) || !(areListedTogether(a, b) || isAsideOfOneFile(a, b))),
};
