import { isPlainText } from "../../parse/diagrams.ts";
import { withoutMarkup, wordsOf } from "../../parse/inline.ts";
import type { Statement } from "../../parse/statement.ts";
import { allMatches } from "../../text/matches.ts";
import { shift } from "../../text/span.ts";
import { doubtAbout } from "../existence.ts";
import { isDrawn, type Mention, topicOf } from "./statements.ts";
import { NOT_PACKAGES, PLATFORMS, SERVERS, toolKey } from "./tool-names.ts";

/** A version that a statement gives for something in the project. The span is the number's. */
export interface VersionMention extends Mention {
  /** What it may be the version of, the longest reading first: "React Router", then "Router". */
  subjects: string[];
  version: string;
  /** "18+", or "at least 18". */
  isMinimum: boolean;
  /** "^3.1", which later minor releases satisfy too. */
  isCaret: boolean;
  /** It stands in a list of the stack, or says outright that it is in use. */
  isDeclared: boolean;
  /** Its own words say so, as "we use" and "requires" do. */
  isAsserted: boolean;
  /** It comes late in a clause that has some other point, as in "The editor bundles Node 16". */
  isAside: boolean;
  /** "X is at 3.1", or "X version: 3.1", as is said of the project itself too. */
  isCurrent: boolean;
  /** "Base image: python:3.12-slim", of which only containers can tell. */
  isImage: boolean;
}

const NUMBER =
  /(?<=[\s(@:=^~≥|]|[\s(@:]v)(?<number>\d{1,4}(?:\.\d{1,4}){0,2})(?:\.[x*])?(?![\w%/]|[.,:-]\d|-(?!slim|alpine|bookworm|bullseye|buster|trixie)\w)/dg;
const LINK =
  /(?<link>(?: +(?:is|are))?(?: +(?:now|currently|still))?(?: +pinned)?(?: +(?:at|to))?(?: *\(?(?:minimum|min|version|runtime)\b){0,2}(?: +is)?(?: *[:|(]| +-)? *(?:@|>=|≥|==|[~^])? *v?)$/i;
const SUBJECT = /(?:(?<![\w@./-])[@.]?[A-Za-z][\w@./#-]{0,60}(?: |$)){1,3}$/;

/** The version is another day's, a feature's, or one of several. */
const ELSEWHERE_BEFORE =
  /\b(?:since|as of|until|before|after|prior|from|introduced|shipped|released|added|available|upgrad\w+|migrat\w+|updat\w+|bump\w*|downgrad\w+|fixed|latest|tested|validated|verified|(?:in)?compatib\w+|(?<!minimum )support\w*|vs|than|when|ci|matrix|below|pre|even|breaks?)\b|\b(?:(?<!written )in|for|under) +(?:\S+ +){1,2}v?$|(?:→|->)[^,;]*$/i;
const ELSEWHERE_AFTER =
  /^\+?\)? *(?:(?:[-–/,&]|to|and|or|through|→|->) *[~^v]?\d|→|->|(?:or|and) +(?:earlier|older|below|lower)|(?:has|had|is(?! +(?:required|needed|used|our|the (?!latest|last|first|next|old|new)))|was|does|did|causes?|breaks?|fails?|adds?|added|introduce[sd]|remove[sd]|drop(?:s|ped)|change[sd]|lacks?|requires|only|EOL|end.of.life|(?<!\+ )compat\w*|language mode|support|(?:\w+ ){0,2}syntax|style|best practices|patterns?|idioms?|spec(?:ification)?|wrapper|driver|docs|documentation|migration|upgrade|(?:\w+ )?features|release notes)\b)/i;
/** What another release asks for, and the release from which on a remark holds: "Next 15 requires React 19", "With Go 1.21+, …". */
const NEEDED_BY_RELEASE = /\d (?:requires|needs) (?:\S+ ){1,2}v?$|^With (?:\S+ ){1,2}v?$/;
/** A version with which something goes wrong is not the one in use. */
const WARNED_OF = /^[^,;:(—]{0,40}\b(?:fails?|breaks?|crashes|(?:does|will|wo)(?: not|n't) work)\b/;
/** The version in use follows, so this one is what something else asks for. */
const OWN_FOLLOWS = /^\+? *\((?:we(?:'re| are)? us(?:e|ing)|currently (?:using|on))\b/i;
/** A protocol has versions of its own, whatever those of the package that is named after it. */
const OF_A_STANDARD = /^ *\(RFC\b/;
const FOR_OTHERS = /^ *\(?for (?:an)?other (?:project|repo|app)/i;
const MEASURED = /^ *(?:[KMG]i?B|ms|kB|(?:Minute|Hour|Day|Week|Month|Sprint|Step)s)\b|^[대개个個条つ項]/;
/** A count of nothing, or a port. */
const NO_VERSION = /^(?:0|(?!20\d\d)\d{4})$/;
const COUNTED =
  /^ +(?!and|or|with|for|on|in|as|via|app|project|framework|frontend|backend|lts|using|is|required|minimum|edition)[a-z]/;
/** In "React 18 + Vite" the plus joins two names. */
const OR_LATER =
  /^(?:\.[x*])? *(?:(?<! )\+|\+(?! *\w)|\(?(?:or|and) +(?:later|higher|newer|above|greater|up)|\(?minimum)/i;
const AT_LEAST = /(?:>=|≥) *v?$|\b(?:min(?:imum)?|at least)\b[^,;]*$/i;
const STACK = /stack|technolog|dependenc|requirement|prerequisite|framework|runtime|language|librar|version|overview/i;
const IN_USE = /\b(?:uses?|using|built (?:with|on)|runs? on|requires?|targets?|is an?|pinned)\b/i;
const NEEDS = /stack|technolog|dependenc|require|prerequisite|overview/i;
const LANGUAGE = /^(?:go|python|java|kotlin|swift|rust|php|ruby|elixir|typescript)$/i;
/** Workflows are not read, and pin what they like. */
const OF_A_WORKFLOW = /\bCI\b|GitHub Actions/;
/** Such a server's image is named in the tests' code. */
const OF_A_TEST = /\btest ?containers?\b/i;
const OTHER_TOPIC =
  /upgrad|migrat|compatib|troubleshoot|known issues|caveat|version.specific|changes|what's new|release notes/i;
/** What one machine has installed, where the project may pin another. */
const OF_A_MACHINE =
  /\b(?:(?:remote|local|build|dev(?:elopment)?|my) (?:host|machine)|host (?:info\w*|machine|system)|Windows 1[01])\b/i;
const CLAUSE_START = /[:|,;+/(·•&—–→]| - /;
const LEADS_TO_TOOL = /\b(?:with|by|on|in|to|of|and|via|version|is|are|has|runs?|needs?|an?|the)$|^(?:we|our)\b/i;
const MAX_LEAD_WORDS = 2;

/** Laravel Boost lists each package with its own name for it: "laravel/framework (LARAVEL) - v12". */
const ALIAS = /\([A-Z_]{2,30}\)(?= - v\d)/;
const IMAGE = /\b(?:base|docker|runtime|container) image(?: is| ?[:|])? [\w./-]{1,60}:$/i;
/** It may be the project's or the page's. */
const OWN_LABEL = /^\W*version ?[:|] ?v?$/i;
const EDITION = /\brust\W{1,3}edition:? $/i;

function subjectsOf(words: string): string[] {
  const parts = words.trim().split(" ");
  // "Material UI 5" gives no version of a package called "ui".
  const isCut = (at: number): boolean =>
    at > 0 && /^[A-Z]/.test(parts[at - 1] ?? "") && !OPENER.test(parts[at - 1] ?? "");
  return parts.flatMap((_, at) => (isCut(at) ? [] : parts.slice(at).join(" ")));
}

const OPENER = /^(?:an?|the|we|our|uses?|using|requires?|targets?|install|run|runs|modern|minimum|needs?|with|on)$/i;

/** In lower case, "next 3" and "go 2" are English. "postgres 14" is not. */
function isPlainWord(word: string): boolean {
  return /^[a-z]*$/.test(word) && !SERVERS.has(toolKey(word));
}

/** "Use `slices.Concat` (Go 1.22)" tells when a feature came, and so does a minimum in brackets or in a heading. */
function datesFeature(statement: Statement, before: string, subjects: readonly string[], isMinimum: boolean): boolean {
  if (statement.kind === "heading")
    return isMinimum || (/\([^()]*$/.test(before) && subjects.some((subject) => LANGUAGE.test(subject)));
  const bracket = before.search(/\([^()]*$/);
  // In "Node.js (v20+)" the brackets hold nothing but the version.
  if (
    bracket === -1 ||
    /(?:^\W*|\buses )[\w.-]+ \([ >=v]*$/.test(before) ||
    NEEDS.test(topicOf(statement)) ||
    /stack|require/i.test(before)
  )
    return false;
  const isAdvice = statement.text.includes("`") || before.slice(0, bracket).trim().split(" ").length > 2;
  return isMinimum || (isAdvice && subjects.some((subject) => LANGUAGE.test(subject)));
}

/** An entry of a list has few words before its name, or a word that ties it to the project. */
function comesLate(upToVersion: string, subjects: readonly string[]): boolean {
  const clause = upToVersion.split(CLAUSE_START).at(-1) ?? "";
  const lead = clause.slice(0, Math.max(clause.lastIndexOf(subjects.at(-1) ?? ""), 0)).trim();
  // Capitals may belong to the name, as in "React Three Fiber".
  const words = lead.replace(/(?: [A-Z][\w.]{0,30}){1,3}$/, "");
  return (words.match(/[\p{L}\d]\S*/gu) ?? []).length > MAX_LEAD_WORDS && !LEADS_TO_TOOL.test(words);
}

/** Names and numbers that together name another product: a design, JUnit Jupiter, the operating system, the engine that measures coverage, and the generations of an API. */
const OTHER_PRODUCT =
  /^(?:material [23]|junit [5-9](?:\..*)?|windows (?:1[01]|20\d\d)|(?:vitest|jest|coverage) 8|(?:firebase|cloud)functions [12])$/;

function isOtherProduct(subject: string, version: string): boolean {
  return OTHER_PRODUCT.test(`${toolKey(subject)} ${version}`);
}

/** "Frontend: React 18 + Vite", in a block of plain text. */
function listsStack(statement: Statement): boolean {
  const isPlain = isPlainText(statement.block) && /^[\w -]{1,30}[:/] +[A-Z]/.test(statement.text);
  return isPlain && /stack|architecture/i.test(statement.headings.at(-1) ?? "");
}

/** Whether the number between these words is another day's version, another machine's, or that of a feature. */
export function givesOtherVersion(statement: Statement, before: string, after: string): boolean {
  const topic = topicOf(statement);
  return (
    [ELSEWHERE_BEFORE, NEEDED_BY_RELEASE].some((cue) => cue.test(before)) ||
    ELSEWHERE_AFTER.test(after.replace(/^\.[x*]/, "")) ||
    [WARNED_OF, OWN_FOLLOWS, OF_A_STANDARD, FOR_OTHERS, MEASURED].some((cue) => cue.test(after)) ||
    [OTHER_TOPIC, OF_A_MACHINE].some((cue) => cue.test(topic)) ||
    (OF_A_WORKFLOW.test(topic) && !STACK.test(topic))
  );
}

export function saysOrLater(before: string, after: string): boolean {
  return OR_LATER.test(after) || AT_LEAST.test(before);
}

export function versionsOf(statement: Statement): VersionMention[] {
  if (statement.file.isProcedure || !/\d/.test(statement.text)) return [];
  if (statement.kind === "code" && !isDrawn(statement) && !listsStack(statement)) return [];
  // A manifest's line is often copied with its quotes.
  const text = withoutMarkup(statement.text)
    .replaceAll('"', " ")
    .replace(ALIAS, (alias) => " ".repeat(alias.length));
  return allMatches(text, NUMBER).flatMap((match): VersionMention[] => {
    const number = wordsOf(match, "number");
    if (!number) return [];
    const before = text.slice(Math.max(number.start - 160, 0), number.start).replace(/ +/g, " ");
    const after = text.slice(number.end, number.end + 80).replace(/ +/g, " ");
    const link = LINK.exec(before.slice(-60))?.[0] ?? "";
    const isOwnLabel = OWN_LABEL.test(before);
    const words = isOwnLabel ? "version" : SUBJECT.exec(before.slice(0, before.length - link.length))?.[0];
    if (!words || !link || NO_VERSION.test(number.text) || givesOtherVersion(statement, before, after)) return [];
    const isImage = IMAGE.test(before);
    if (!isImage && /^(?:\.[x*])?-\w/.test(after)) return [];
    const isBare = !number.text.includes(".") && !/v/i.test(link) && !isImage && !EDITION.test(before);
    if (
      isBare &&
      (COUNTED.test(after) ||
        /[(|](?! *>=)|\bis\b/.test(link) ||
        (isPlainWord(words.trim().split(" ").at(-1) ?? "") && !/@/.test(link) && !IN_USE.test(before)))
    )
      return [];

    const span = shift(number, statement.start);
    const topic = topicOf(statement);
    const isMinimum = saysOrLater(before, after);
    const isAsserted = IN_USE.test(before);
    const isDeclared = STACK.test(`${topic} ${before}`) || isAsserted;
    const isNeeded = /target|minimum|requir|platform/i.test(`${topic} ${before}`);
    const subjects = subjectsOf(words)
      .map((subject) => (/^rust$/i.test(subject) && /^20\d\d$/.test(number.text) ? "Rust edition" : subject))
      .filter(
        (subject) =>
          (isOwnLabel || !NOT_PACKAGES.has(toolKey(subject))) && (isNeeded || !PLATFORMS.has(toolKey(subject))),
      );
    // "Go 1.22+: loops copy their variable" opens a remark on those releases.
    const opensRemark = !isDeclared && statement.text.startsWith("+: ", number.end);
    // "Go 1.22+ routing" names a feature by its release.
    const namesFeature =
      isMinimum && /^\+ (?:[a-z]+ )?[a-z]+(?:ing|s)\b/.test(after) && COUNTED.test(after.slice(1)) && !isDeclared;
    // So does "Go 1.16+ `embed`", even in a list of the stack.
    const isOfApi =
      statement.text.startsWith("+ `", number.end) ||
      (/^Use \w+ $/.test(before) && /^\+ [a-z]/.test(after) && COUNTED.test(after.slice(1)));
    const namesApi = isOfApi && subjects.some((subject) => LANGUAGE.test(subject));
    const isFeatures = opensRemark || namesApi || namesFeature || datesFeature(statement, before, subjects, isMinimum);
    if (OF_A_TEST.test(text) && subjects.some((subject) => SERVERS.has(toolKey(subject)))) return [];
    if (!isMinimum && OF_A_MACHINE.test(text)) return [];
    if (subjects.some((subject) => isOtherProduct(subject, number.text))) return [];
    if (subjects.length === 0 || isFeatures || doubtAbout(statement, span)) return [];
    const isCurrent = /\b(?:at|version)\b/i.test(link);
    return [
      {
        statement,
        span,
        subjects,
        version: number.text,
        isMinimum,
        isCaret: link.includes("^"),
        isDeclared,
        isAsserted,
        isAside:
          !isAsserted && !isMinimum && !isCurrent && comesLate(before.slice(0, before.length - link.length), subjects),
        isCurrent,
        isImage,
      },
    ];
  });
}
