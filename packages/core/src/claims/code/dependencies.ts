import { uniqueBy } from "../../collections.ts";
import { withoutCode, withoutMarkup, wordsOf } from "../../parse/inline.ts";
import type { Statement } from "../../parse/statement.ts";
import { allMatches } from "../../text/matches.ts";
import { shift } from "../../text/span.ts";
import { doubtAbout } from "../existence.ts";
import { commandsOf, unwrapped } from "../references/shell.ts";
import { BUILT_IN } from "./built-in-modules.ts";
import { KNOWN_TOOLS, type KnownTool } from "./known-tools.ts";
import { type Mention, topicOf, wordsAround } from "./statements.ts";

/** A library or tool that a statement says the project uses. */
export interface DependencyMention extends Mention {
  name: string;
  /**
   * A "known" tool is said to be used and a "passing" one is only named. A "listed" package heads an entry under
   * Dependencies, and a "called" one is called a library.
   */
  form: "known" | "passing" | "listed" | "called";
  tools: KnownTool[];
}

const KNOWN = new RegExp(
  `(?<![\\w@/.-])(?:${KNOWN_TOOLS.map(({ name }) => name.replace(".", "\\.")).join("|")})(?![\\w/-]|\\.\\w)`,
  "dgi",
);
/** In lower case these are English, and in capitals they abbreviate something else. */
const ALSO_WORDS = /^(?:react|express|parcel|black|recoil|angular|rails|fiber|gin|biome|drizzle|husky|ava)$/;
const USES =
  /\b(?:uses?|using|with|via|by|(?:go|goes|runs?) through|built on|based on|runs? on|written in|is an?|(?:backend|frontend|framework|runner|linter|formatter|bundler|orm) is|run the)\s+(?:[\w.+-]+(?:,| and| \+|, and) +){0,3}$/i;
const STACK = /\bstack\b|technolog|dependenc|frameworks?\b|tooling/i;
const JOB_LABEL =
  /^\W*[\w /&]{0,20}\b(?:test\w*|lint\w*|format\w*|framework|stack|orm|bundler|type.?check\w*|build|backend|frontend|state)\b[\w /&]{0,20}:\s*(?:[\w.+-]+(?:,| and| \+) +){0,3}$/i;
const HAS_JOB =
  /^ *(?:is (?:the|our) (?:\w+ )?(?:runner|framework|linter|formatter|bundler|orm)\b|for (?:\w+ )?(?:test|lint|format|bundl))/i;
const ONE_OF_SEVERAL =
  /^\s*(?:\/|or\b|\(or\b|,? *etc|style|compatible|conventions?|like|syntax|defaults?|best practices|(?:commit|changelog) )|^[^.;]{0,40}\bor\b/i;
/** "Angular DevTools", "Express checkout" and "an ESLint replacement" name something else, as does the French "Vue d'ensemble". */
const PART_OF_OTHER =
  /^(?:'s| d['’]| [A-Z](?!RM\b)| \(via\b| (?:accounts?|checkout|shipping|delivery)\b|[^.;|]{0,30}\b(?:replacement|alternative|successor)\b)/;
/** The usual styles of commit message are named after the projects that they come from. */
const OF_COMMITS = /\b(?:conventional commits?|commit (?:convention|message|format|style)s?)\b/i;
const OTHERS =
  /\b(?:or|compatible|works|supports?|integrat\w+|users?|their|detects?|projects|apps|alternatives?|consider\w*|recommend\w*)\b/i;
const EXTRAS = /\b(?:recipes?|add-?ons?|extras)\b/i;

const LISTING = /\b(?:dependenc(?:y|ies)|libraries|tech(?:nology)? stack)\b/i;
const NOT_PACKAGES = /system|internal|service|injection|graph|flow|rule|module|manag|optional|peer|runtime|between/i;
const LISTED =
  /^(?:\| *)?[*`]*(?<name>(?:@[\w.-]+\/)?[a-z][a-z\d_-]*[a-z\d])(?![\w-])[*`]*(?= *(?:[-–—:(|]|(?<=`) for |[>=~]=|v?\^?\d|$))/d;
/** The first column of such a table names a job, and the next one its tool. */
export const JOB_COLUMN = /^\W*(?:layer|category|area|concern|role|purpose|aspect)\W*$/i;
/** It comes with another package, and so is in no manifest. */
export const BROUGHT_ALONG =
  /\b(?:(?:included|bundled|installed|ships|comes) (?:in|with|by)|transitive(?:ly)?|auto-installed)\b/i;
/** Their components are copied into the project. */
const COPIED_IN = /^(?:shadcn|ai-elements)\b/;
const CALLED = /^(?:We +)?[Uu]ses? +(?:the +)?(?<name>[A-Z][a-z]+[A-Z]\w+) +(?:\w+ +)?(?:framework|library)\b/d;

export function formOf(mention: Mention): "known" | "passing" | undefined {
  const { statement } = mention;
  const [before = "", after = ""] = wordsAround(mention).map((words) => withoutMarkup(words).replace(/ +/g, " "));
  if (OTHERS.test(before) || ONE_OF_SEVERAL.test(after) || OTHERS.test(topicOf(statement))) return undefined;
  if (PART_OF_OTHER.test(after) || OF_COMMITS.test(before)) return undefined;
  return isSaidToBeUsed(statement, before, after) ? "known" : "passing";
}

function isSaidToBeUsed(statement: Statement, before: string, after: string): boolean {
  if (statement.kind === "heading") return false;
  if (statement.kind === "code") return /\s#\s/.test(before) && (USES.test(before) || / # (?:Runs? )?$/.test(before));
  const isInStack = statement.kind !== "sentence" && STACK.test(topicOf(statement)) && /^\W*$|[:|,+] *$/.test(before);
  return isInStack || USES.test(before) || JOB_LABEL.test(before) || HAS_JOB.test(after);
}

const STATES = /\b(?:we|uses|is|are|built|based|written|runs|powered)\b[^.;]{0,60}$/i;

/** Whether a sentence says that the project has it, where an entry of a list may be a choice that is yet to be made good. */
export function isSaidOutright(mention: DependencyMention): boolean {
  return STATES.test(withoutMarkup(wordsAround(mention)[0]));
}

/** Whether it is given as a fact or as an entry, where "Format with X" may be advice for work that is yet to come. */
export function isStated(mention: DependencyMention): boolean {
  const before = withoutMarkup(wordsAround(mention)[0]).replace(/ +/g, " ");
  if (mention.form !== "known" || mention.statement.kind === "code") return true;
  return STATES.test(before) || JOB_LABEL.test(before) || !USES.test(before);
}

function isRun({ statement, span }: Mention): boolean {
  return commandsOf([statement]).some(({ words }) => unwrapped(words)[0]?.start === span.start);
}

function knownToolsIn(statement: Statement): DependencyMention[] {
  return allMatches(statement.text, KNOWN).flatMap((match): DependencyMention[] => {
    const words = wordsOf(match, 0);
    if (!words) return [];
    const span = shift(words, statement.start);
    const plain = /[a-z]/.test(words.text) || words.text === "AVA" ? words.text : words.text.toLowerCase();
    if (ALSO_WORDS.test(plain) && !isRun({ statement, span })) return [];
    const form = formOf({ statement, span });
    const tools = KNOWN_TOOLS.filter(({ name }) => name.toLowerCase() === words.text.toLowerCase());
    return form ? [{ statement, span, name: words.text, form, tools }] : [];
  });
}

/** The list's own heading or lead says so, or the heading above a group such as "Networking". */
function listsPackages({ headings, lead }: Statement): boolean {
  const [own = "", above = ""] = headings.toReversed();
  const topics = [own, lead?.text ?? "", headings.length > 2 ? above : ""];
  return !NOT_PACKAGES.test(own) && topics.some((topic) => LISTING.test(topic) && !NOT_PACKAGES.test(topic));
}

function otherToolIn(statement: Statement): DependencyMention[] {
  const isListing = (statement.kind === "item" || statement.kind === "row") && listsPackages(statement);
  const { text, block } = statement;
  const match =
    (isListing && LISTED.exec(text)) ||
    (/framework|library/.test(text) && CALLED.exec(withoutMarkup(withoutCode(text))));
  const name = match && wordsOf(match, "name");
  if (!name || BUILT_IN.has(name.text) || COPIED_IN.test(name.text)) return [];
  if (JOB_COLUMN.test(block.columns?.[0] ?? "") || BROUGHT_ALONG.test(text)) return [];
  const form = /^[A-Z]/.test(name.text) ? "called" : "listed";
  return [{ statement, span: shift(name, statement.start), name: name.text, form, tools: [] }];
}

/** "Add a database", in a list of recipes, names what the project would gain by following one. */
function isOnOffer(statement: Statement): boolean {
  return /^\W*(?:add|enable|set up)\b/i.test(statement.text) && EXTRAS.test(topicOf(statement));
}

export function dependenciesOf(statement: Statement): DependencyMention[] {
  if (statement.file.isProcedure || isOnOffer(statement)) return [];
  const all = [...knownToolsIn(statement), ...otherToolIn(statement)];
  return uniqueBy(all, ({ span }) => span.start).filter(({ span }) => !doubtAbout(statement, span, "made"));
}
