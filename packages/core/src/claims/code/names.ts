import { isPlainText } from "../../parse/diagrams.ts";
import { codeSpans, type Words, withoutCode } from "../../parse/inline.ts";
import type { Statement } from "../../parse/statement.ts";
import { isMainInstruction } from "../../pile/traits.ts";
import { allMatches } from "../../text/matches.ts";
import { type Span, shift } from "../../text/span.ts";
import { doubtAbout } from "../existence.ts";
import { NAMING_ABROAD } from "../existence-cues.ts";
import { illustratesNaming } from "../illustrations.ts";
import { argumentsOf } from "./arguments.ts";
import { AGENT_TOOL, FRAMEWORK_HOOK, isPlaceholder, PROPER_NAME } from "./foreign-names.ts";
import { isDrawn, type Mention, topicOf, wordsAround } from "./statements.ts";
import { NOT_PACKAGES } from "./tool-names.ts";

/** A name from the code, which its statement takes to exist. */
export interface NameMention extends Mention {
  name: string;
  kind: "symbol" | "variable";
  /**
   * An "entry" heads a list item or a row, or fills its brackets, as in an inventory. A "whole" name is all of a code
   * span, a "part" is one of several in it, a "bare" one has no markup, and a "sample" stands in a block of code. An
   * "argument" is given to a program. A "hint" is bare or hyphenated, and could as well be a product's name.
   */
  form: "entry" | "whole" | "part" | "bare" | "hint" | "sample" | "argument";
  isCall: boolean;
  /** Given as an example, as optional or as made by something, so that the text alone does not prove that it should exist. */
  isDoubted?: boolean;
  /** The program whose option or subcommand it is. */
  program?: string | undefined;
  /** What stands before its dot. */
  owner?: string | undefined;
}

const IDENTIFIER = /(?<![\w$@/\\<{%*-])[A-Za-z_]\w{3,80}(?![\w*\\}>-]|\/(?!\d$)|\.(?:[a-z]{1,5})(?![\w(]))/g;
const VARIABLE = /(?<![\w/\\<%*-])[A-Z][A-Z\d]{0,30}(?:_{1,2}[A-Z\d]{1,30}){1,10}(?![\w*<{>\\-]|\.[a-z]|\/[a-z])/g;
const BOLD = /\*\*([A-Za-z_]\w{3,80})(?:\(\))?:?\*\*/g;
/** Without backticks, only these endings and a call's brackets tell a name from a product's, such as GitHub. */
const ROLE =
  /[a-z](?:Service|Manager|Controller|Handler|Provider|Repository|Store|Client|Factory|Builder|Adapter|Context|Config|Request|Response|Error|Exception|View|Model|Screen|Panel|Dialog|Component|Engine|Runner|Parser|Registry|Job|Worker)$/;
const HEADER = /^x-[a-z]+(?:-[a-z]+)+$/i;
/** A package, an event or a container of the project's, and as often another program or a style's class. */
const HYPHENATED = /^[a-z][a-z\d]+(?:-[a-z\d]+){1,6}$/;

/** One plain word is too often English, or a language's own, for its absence to mean anything. */
const COMPOUND = /[a-z\d][A-Z]|[A-Z]{2}[a-z]{2}|[A-Za-z\d]_+[A-Za-z\d]/;
const ONE_NAME = /^(?:new |[@<$])?(?:[\w$]+(?:\(\))?(?:\.|::|#|->)){0,5}[\w-]+[?!]?(?:\(.*\)|<.*>|\/\d| ?\/?>|=\S*)?$/;
const COMMAND = /^(?:[\w./-]+ +[\w-]|--?\w)|:\/\//;
const SOURCE_LANGUAGE =
  /^(?:[jt]sx?|(?:java|type)script|py(?:thon)?|java|kotlin|kt|scala|go|rust|rs|ruby|rb|php|c(?:sharp|pp|s|#)?|swift|elixir|dart)$/;
const SHELL_LANGUAGE = /^(?:(?:ba|z)?sh|shell|console|(?:dot)?env|ini|)$/;
const ENVIRONMENT = /\benv\b|environment/i;

const OPENS_ENTRY = /^[\W\d]*$|^\W*[\w /&-]{1,40}\W*:\W*$/;
const ENDS_ENTRY = /^[`*]*(?:\(.*?\))?[`*]*\s*(?:[-–—:|,(→=/]|$)/;
const CONTINUES_LIST = /`(?:,|,? and|,? or| \/| →) `$/;

function isEntry(mention: Mention): boolean {
  const { kind } = mention.statement;
  const [before, after] = wordsAround(mention);
  if (kind === "heading") return OPENS_ENTRY.test(before) && ENDS_ENTRY.test(after);
  if (kind !== "item" && kind !== "row") return false;
  if (/\(`$/.test(before) && /^`[),]/.test(after)) return true;
  return CONTINUES_LIST.test(before) || (OPENS_ENTRY.test(before) && ENDS_ENTRY.test(after));
}

function matchesIn({ text, start }: Words, pattern: RegExp, group = 0): Words[] {
  return allMatches(text, pattern).map(({ index, 0: whole, [group]: words = "" }) => {
    const from = start + index + whole.indexOf(words);
    return { text: words, start: from, end: from + words.length };
  });
}

function symbolsIn(words: Words): Words[] {
  if (!COMPOUND.test(words.text)) return [];
  return matchesIn(words, IDENTIFIER).filter(({ text }) => COMPOUND.test(text) && /[a-z]/.test(text));
}

type Found = [words: Words, form: NameMention["form"]];

function namesInSpan(code: Words, statement: Statement): Found[] {
  const { text } = code;
  const whole = isEntry({ statement, span: code }) ? "entry" : "whole";
  if (HEADER.test(text)) return [[code, whole]];
  if (HYPHENATED.test(text) && isMainInstruction(statement.file)) return [[code, "hint"]];
  const isOne = ONE_NAME.test(text);
  const symbols = isOne || !COMMAND.test(text) ? symbolsIn(code) : [];
  const argumentsStart = code.start + text.search(/.[(<=]|$/);
  const variables = matchesIn(code, VARIABLE);
  return [
    ...symbols.map((words): Found => [words, isOne && words.start <= argumentsStart ? whole : "part"]),
    ...variables.map((words): Found => [words, words.start === code.start ? whole : "part"]),
  ];
}

function bareNames(words: Words, statement: Statement): Found[] {
  return symbolsIn(words).flatMap((span): Found[] => {
    const [before, after] = wordsAround({ statement, span });
    if (/^[A-Z]/.test(span.text) ? ROLE.test(span.text) : after.startsWith("()")) return [[span, "bare"]];
    // A heading or a link's text is a title, which stays when its subject goes.
    const isTitle = statement.kind === "heading" || /\[[^\]]*$/.test(before);
    return statement.file.isProcedure || isTitle ? [] : [[span, "hint"]];
  });
}

function namesInProse(statement: Statement): Found[] {
  const { text, start, end } = statement;
  // Every name is a compound, or has hyphens.
  if (!COMPOUND.test(text) && !/`\w+-/.test(text)) return [];
  const prose = { text: withoutCode(text), start, end };
  const bare = [...matchesIn(prose, BOLD, 1).flatMap(symbolsIn), ...matchesIn(prose, VARIABLE)];
  const entries = bare.filter((span) => isEntry({ statement, span }));
  return [
    ...codeSpans(text).flatMap((code) => namesInSpan({ text: code.text, ...shift(code, start) }, statement)),
    ...entries.map((words): Found => [words, "entry"]),
    ...bareNames(prose, statement).filter(([words]) => !entries.some((entry) => entry.start === words.start)),
  ];
}

function namesInCode(statement: Statement): Found[] {
  const { language = "" } = statement.block;
  if (/^(?:#|\/\/|\/?\*)/.test(statement.text)) return [];
  if (isDrawn(statement)) return bareNames(statement, statement);
  if (SOURCE_LANGUAGE.test(language)) {
    const text = statement.text.replace(/"[^"]*"|'[^']*'|\s(?:\/\/|#).*/g, (words) => " ".repeat(words.length));
    return symbolsIn({ text, start: statement.start, end: statement.end }).map((words) => [words, "sample"]);
  }
  const isOutline = isPlainText(statement.block) && isMainInstruction(statement.file);
  const hints = isOutline ? symbolsIn(statement).map((words): Found => [words, "hint"]) : [];
  if (!SHELL_LANGUAGE.test(language)) return hints;
  const form = /^(?:export )?\w+=\S*(?:\s+#.*)?$/.test(statement.text) ? "entry" : "part";
  const variables = matchesIn(statement, VARIABLE).filter((span) =>
    wordsAround({ statement, span })[1].startsWith("="),
  );
  return [...hints, ...variables.map((words): Found => [words, form])];
}

function kindOf(name: string, mention: Mention): NameMention["kind"] {
  const [before, after] = wordsAround(mention);
  if (/[a-z]/.test(name)) return "symbol";
  const { statement } = mention;
  const isSet = /^=/.test(after) || /(?:\$\{?|env\.|export )$/.test(before);
  const context = [statement.text, topicOf(statement), ...statement.headings.slice(1)];
  return isSet || context.some((text) => ENVIRONMENT.test(text)) ? "variable" : "symbol";
}

const NEXT_IN_FLOW = /^` *(?:→|->)(?= *`[^`]+` *(?:→|->))/;

/** The name, with what would else be misread around it: `new` in code announces nothing, and a chain of arrows is no rename. */
function withFalseCues(mention: Mention): Span {
  const [before, after] = wordsAround(mention);
  const { start, end } = mention.span;
  const isConstructed = mention.statement.kind === "code" && before.endsWith("new ");
  return {
    start: isConstructed ? start - "new ".length : start,
    end: end + (NEXT_IN_FLOW.exec(after)?.[0].length ?? 0),
  };
}

/** An example of how to spell a name holds whether or not the code has it. */
const SHOWS_STYLE = new RegExp(
  `naming|[a-z_]case\\b|(?:pre|suf)fix|(?:descriptive|meaningful)(?: \\w+){0,2} names|${NAMING_ABROAD}`,
  "i",
);

const SHORTENS_NEXT = /`[A-Za-z]\w*_\w+`(?: ?[/,、] ?`_\w+`){0,8} ?[/,、] ?`$/;

function mentionOf(statement: Statement, [{ text: name, start, end }, form]: Found): NameMention[] {
  const span = { start, end };
  if (isPlaceholder(name) || AGENT_TOOL.test(name) || FRAMEWORK_HOOK.test(name) || /^__|_$/.test(name)) return [];
  // A format or a service, such as SQLite, is used through a library of another name.
  if (NOT_PACKAGES.has(name.toLowerCase()) || PROPER_NAME.test(name)) return [];
  const [before, after] = wordsAround({ statement, span });
  // "`test_sum_of_two` / `_of_none`" leaves out what the two names share.
  if (name.startsWith("_") && SHORTENS_NEXT.test(before)) return [];
  // In `boats/[boatId]/page.tsx` it is a folder's name.
  if (/\/\[{1,2}(?:\.{3})?$/.test(before) && /^\]{1,2}[/.]/.test(after)) return [];
  const owner = /(\w+)(?:\(\))?(?:\.|::|#|->)$/.exec(before.slice(-80))?.[1];
  if (owner && isPlaceholder(owner)) return [];
  if (illustratesNaming(statement, span)) return [];
  const kind = kindOf(name, { statement, span });
  // A variable that is optional to set is read all the same.
  const doubt = doubtAbout(statement, withFalseCues({ statement, span }), kind === "variable" ? "optional" : undefined);
  const isDoubted =
    (doubt === "example" || doubt === "made" || doubt === "optional") && /^(?:entry|whole|argument)$/.test(form);
  if (doubt && (!isDoubted || SHOWS_STYLE.test(`${statement.headings.slice(-2)} ${topicOf(statement)} ${before}`)))
    return [];
  return [{ statement, span, name, form, owner, kind, isCall: after.startsWith("("), isDoubted }];
}

export function namesOf(statement: Statement): NameMention[] {
  const found = statement.kind === "code" ? namesInCode(statement) : namesInProse(statement);
  return found.flatMap((one) => mentionOf(statement, one));
}

/** The words of commands that the code must know: the names of tests, and what the project's own programs are given. */
export function argumentNamesOf(statement: Statement, isOwnProgram: (program: string) => boolean): NameMention[] {
  return argumentsOf(statement)
    .filter(({ program }) => program === undefined || isOwnProgram(program))
    .flatMap(({ program, ...words }) =>
      mentionOf(statement, [words, "argument"]).map((mention) => ({ ...mention, program })),
    );
}
