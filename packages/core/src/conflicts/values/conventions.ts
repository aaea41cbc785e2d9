import { wordsOf } from "../../parse/inline.ts";
import { allMatches } from "../../text/matches.ts";
import { inSeparateParts, type Matter, type Position, positionAt } from "../position.ts";
import { currentOf, type Passage } from "../scope/passages.ts";
import { settingsOf } from "../scope/settings.ts";
import { clauseAround, contentWords } from "../words.ts";
import { isOwned, purposeOf } from "./usage.ts";

/** A choice that a project makes once. The group of each wording holds the value. */
interface Convention {
  name: string;
  /** Spares most statements the wordings. */
  cue: RegExp;
  wordings: string[];
  /** Each language may have its own. */
  isStyle?: true;
}

const LANGUAGE =
  "(english|dutch|german|french|spanish|portuguese|italian|polish|russian|ukrainian|turkish|swedish|norwegian|danish|finnish|czech|japanese|chinese|korean|vietnamese|thai|indonesian|hindi|arabic|hebrew)";
const BRANCH = "(main|master|trunk|develop)";
const MODULES = "(ESM|ES ?6? modules|CommonJS)";
const SPACES = "(?:[248]|two|four|eight)[ -]spaces?";
const WIDTH = "(\\d{2,3})";

const CONVENTIONS: Convention[] = [
  {
    name: "the language of replies",
    cue: /\b(?:repl|respon|answer|communicat|speak|talk|user prefers)/i,
    wordings: [
      `(?:repl(?:y|ies)|respond|responses|answers?|communicate|speak|talk)(?: +\\w+){0,3}? +in +${LANGUAGE}`,
      `user +prefers +${LANGUAGE}(?= *(?:[.,]|$))`,
      `${LANGUAGE} +(?:replies|responses|answers)`,
      `(?:speak|(?:reply|response) +language|language +(?:for|of) +(?:replies|responses|answers))[ :]+${LANGUAGE}`,
    ],
  },
  {
    name: "the language of comments",
    cue: /\bcomments\b/i,
    wordings: [`comments(?: +\\w+){0,3}? +in +${LANGUAGE}`],
  },
  {
    name: "the language of commit messages",
    cue: /\bcommit messages\b/i,
    wordings: [`commit messages(?: +\\w+){0,3}? +in +${LANGUAGE}`],
  },
  {
    name: "the indentation",
    isStyle: true,
    cue: /indent|\btabs\b|\bspaces\b/i,
    wordings: [
      `(${SPACES}|spaces|tabs?)(?= +(?:for +|to +|of +)?indent)`,
      `indent\\w*(?: +(?:code|with|is|using|uses|by|size|style|width))*[ :|]+(${SPACES}|spaces|tabs?)`,
      `indent\\w* +\\((${SPACES}|tabs)(?=\\))`,
      `^\\W*use +(${SPACES}|spaces|tabs)(?= *(?:[.,]|$))`,
    ],
  },
  {
    name: "the quote style",
    isStyle: true,
    cue: /quote/i,
    wordings: ["(?:^\\W*|use +|prefer +|, +)(single|double) quotes", "quote(?:s| style)[ :|]+(single|double)"],
  },
  {
    name: "the line length",
    isStyle: true,
    cue: /line|width/i,
    wordings: [
      `(?:line[ -](?:length|width)|print ?width)(?: +(?:limit|is|of|to|max|maximum))*[ :=(|]+${WIDTH}`,
      `${WIDTH}[ -](?:char(?:acter)?s?|col(?:umn)?s?)(?: +(?:max|maximum|per))* +lines?`,
      `lines(?: +\\w+){0,3}? +(?:under|at|to|within|below|most|than) +${WIDTH} +(?:char(?:acter)?s|columns)`,
    ],
  },
  {
    name: "the length of a file",
    isStyle: true,
    cue: /\blines\b/i,
    wordings: [
      "(?:[<≤] ?|(?:max|maximum|under|most)[ .:]+)(\\d{3,4}) +lines +per +file",
      "^\\W*(?:keep +)?(?:all +|source +)?files?(?: +(?:size|length|limit|must|should|be|stay))*[ :]+(?:[<≤] ?|(?:max|maximum|under|below) +)(\\d{3,4}) +lines",
    ],
  },
  {
    name: "the compile target",
    cue: /\bES(?:20|next|[56]\b)/i,
    wordings: ["target(?:s|ing)?(?: +is)?[ :=]+(ES(?:20\\d\\d|next|[56]))", "(ES20\\d\\d) +target"],
  },
  {
    name: "the module system",
    cue: /\bESM\b|\bES ?6? modules|commonjs/i,
    wordings: [
      `(?:module (?:system|format|type)|modules)[ :|]+${MODULES}`,
      `^\\W*(?:always +)?use +${MODULES}(?= *(?:[.,(]|$|module system|syntax|throughout|everywhere))`,
      `(?<=^\\W*|[,:(] *)${MODULES}(?= +(?:output|format|only|project) *(?:[.,)]|$))`,
    ],
  },
  {
    name: "the default branch",
    cue: /branch|origin/i,
    wordings: [
      `(?:default|main|primary) branch(?: +is)?[ :|]+${BRANCH}`,
      `${BRANCH} +is +(?:the|our) +default branch`,
      "(?:git (?:pull|push|rebase|merge)(?: +-[\\w-]+)* +|remote[ :]+)origin[ /](main|master)",
    ],
  },
  {
    name: "the base of new branches",
    cue: /branch/i,
    wordings: [
      `^\\W*(?:always +)?(?:branch|(?:create|cut|start)(?: +(?:an?|new|feature|all))* +branch(?:es)?) +(?:off +)?(?:from|of|off) +${BRANCH}`,
    ],
  },
  {
    name: "the target of pull requests",
    cue: /\bPRs\b|pull requests/i,
    wordings: [
      `^\\W*(?:(?:always|all|open) +)*(?:PRs|pull requests) +(?:(?:must|should) +)?(?:target|against|go +(?:in)?to) +${BRANCH}`,
    ],
  },
  {
    name: "the length of a commit's subject",
    cue: /subject/i,
    wordings: [
      `(?:commit +subjects?|subject +lines?)(?:[ :]+(?:are|is|must|be|stay|limited|to|under|max|maximum|at|most|length))*[ :]+${WIDTH} +char(?:acter)?s`,
    ],
  },
  {
    name: "the number of approvals",
    cue: /approv/i,
    wordings: [
      "(?:PRs?|pull requests?) +(?:needs?|requires?) +(?:at least +)?([1-4]|one|two) +(?:approvals?|approving reviews?)",
      "required approvals[ :|]+([1-4])",
    ],
  },
  {
    name: "the merge method",
    cue: /merg/i,
    wordings: ["^\\W*(?:always +)?(?:use +)?(squash|rebase)(?:[ -]and)?[ -]merg\\w+"],
  },
];

const SPELLED: Record<string, string> = { one: "1", two: "2", four: "4", eight: "8" };

const READERS = CONVENTIONS.map((convention) => ({
  ...convention,
  patterns: convention.wordings.map((wording) => new RegExp(`(?<![\\w.])${wording}(?![\\w/-])`, "dgi")),
}));

/** "Use tabs for indentation" is a rule for all, and "Use tabs for Makefiles" is not. */
const GENERAL_PURPOSE = /^(?:indent\w*|strings?|all|every|new code|compatib|ensure)/i;

/** A convention is stated in few words. A longer clause explains something else. */
const MAX_CLAUSE = 9;

function conventionsIn(passage: Passage): Position[] {
  const { text } = passage;
  return READERS.flatMap(({ name, cue, patterns }) => {
    if (!cue.test(text)) return [];
    const positions = patterns.flatMap((pattern) =>
      allMatches(text, pattern).flatMap((match) => {
        const value = wordsOf(match, 1);
        if (!value || !isOwned(passage, { start: match.index, end: value.end })) return [];
        if (contentWords(clauseAround(text, value).text).length > MAX_CLAUSE) return [];
        const purpose = purposeOf(passage, { ...value, end: match.index + match[0].length });
        if (/\bfiles$/i.test(passage.key?.text ?? "") && !/^(?:all|source|code)/i.test(passage.key?.text ?? ""))
          return [];
        if (purpose !== undefined && !GENERAL_PURPOSE.test(purpose)) return [];
        const object = value.text.toLowerCase().replace(/[ -]spaces?$|(?<=tab)s$|(?<=^es)(?:m| ?6? modules)$/, "");
        return positionAt(passage, value, {
          topic: name,
          object: SPELLED[object] ?? object,
          says: `gives ${value.text} as ${name}`,
          retort: `gives ${value.text}`,
          isFirm: true,
        });
      }),
    );
    return positions.every(({ object }) => object === positions[0]?.object) ? positions.slice(0, 1) : [];
  });
}

/** Spaces of no stated number agree with any number of them. */
function areBothSpaces(a: Position, b: Position): boolean {
  return [a, b].some(({ object }) => object === "spaces") && [a, b].every(({ object }) => object !== "tab");
}

/** Scripts, data and markup keep styles of their own beside the project's language. */
const SIDE_LANGUAGES = new Set(["shell", "sql", "data", "markup", "make"]);

function isSideStyle(position: Position): boolean {
  const { isStyle = false } = CONVENTIONS.find(({ name }) => name === position.topic) ?? {};
  return isStyle && (settingsOf(position).all.language?.every((name) => SIDE_LANGUAGES.has(name)) ?? false);
}

/** A table whose rows open with the answers lists the cases that there are. */
function areRowsOfOneTable(a: Position, b: Position): boolean {
  const [one, other] = [a.passage.statement, b.passage.statement];
  return one.kind === "row" && one.block === other.block;
}

/** Two answers to a question of style or process that has one. */
export const conventions: Matter = {
  exceptions: ["environment", "layer", "part"],
  read: (passages) => currentOf(passages).flatMap(conventionsIn),
  clash: (a, b) =>
    a.object !== b.object &&
    !areRowsOfOneTable(a, b) &&
    !areBothSpaces(a, b) &&
    !inSeparateParts(a, b) &&
    isSideStyle(a) === isSideStyle(b),
};
