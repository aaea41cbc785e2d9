import { wordSet } from "../../collections.ts";
import { wordsOf } from "../../parse/inline.ts";
import { allMatches } from "../../text/matches.ts";
import { oneLine, shorten } from "../../text/wording.ts";
import { inOneFile, inSeparateParts, type Matter, type Position, positionAt, valuesDiffer } from "../position.ts";
import { currentOf, type Passage } from "../scope/passages.ts";
import { DIMENSIONS } from "../scope/settings.ts";
import { bagOf, clauseAround, contentWords, stem } from "../words.ts";
import { type Subjected, underFullerSubjects } from "./shared-subjects.ts";

/** Each unit's spellings, what it measures, and its size in the smallest unit of that measure. */
const UNITS: [spellings: string, measure: string, size: number][] = [
  ["ms|milliseconds?", "time", 1],
  ["s|secs?|seconds?", "time", 1000],
  ["mins?|minutes?", "time", 60_000],
  ["h|hrs?|hours?", "time", 3_600_000],
  ["d|days?", "time", 86_400_000],
  ["weeks?", "time", 604_800_000],
  ["months?", "time", 2_592_000_000],
  ["years?", "time", 31_536_000_000],
  ["bytes?", "size", 1],
  ["ki?b", "size", 1024],
  ["mi?b", "size", 1024 ** 2],
  ["gi?b", "size", 1024 ** 3],
  ["%|percent", "share", 1],
  ["lines|loc", "lines", 1],
  ["char(?:acter)?s?", "count", 1],
];

const UNIT = UNITS.map(([spellings]) => spellings).join("|");
const SPELLED = "one two three four five six seven eight nine ten".split(" ");
const HAS_NUMBER = new RegExp(`\\d|retried|\\b(?:${SPELLED.join("|")}) `, "i");

const QUANTITY = new RegExp(
  `(?<![\\w.,:/#$~-])(?<amount>(?<number>\\d{1,3}(?:,\\d{3})+|\\d+(?:\\.\\d+)?|(?:${SPELLED.join("|")})(?= +(?:${UNIT}|times|retries|attempts)\\b)|(?<=retried )(?:once|twice))(?:\\+?[ -]?(?<unit>${UNIT}))?)(?![\\w%]|[.:-]\\d)`,
  "dgi",
);

/** Words that make a number a setting and not a measurement, each with the word that it is compared by. */
const SETTINGS: [RegExp, string][] = [
  [/\btime[sd]? ?outs?\b/gi, "timeout"],
  [/\b(?:expir\w+|ttl|lifetime|valid for|lasts?(?= +(?:for *)?$)|lives? for|cached for)\b/gi, "expiry"],
  [
    /\b(?:max|maximum|limit(?:s|ed)?|cap(?:s|ped)?|at most|up to|no (?:more|larger|longer) than|under|below)\b/gi,
    "limit",
  ],
  [/\b(?:retention|retained|kept for|(?:deleted|purged|pruned) after)\b/gi, "retention"],
  [/\b(?:retr(?:y|ies|ied))\b/gi, "retry"],
  [/\b(?:interval|(?:runs? )?every(?= *$))/gi, "interval"],
  [/\b(?:batches|chunks|pages)(?= +of *$)/gi, "$& size"],
  [/\b(?:(?:items|results|rows|records) +)per +page\b/gi, "page size"],
  [/\b(?:(?:cost|work) factor|salt rounds)\b/gi, "cost"],
  [/\block(?:ed|s|out)?(?: +out)?(?= +after\b)/gi, "lockout"],
  [/\b(?:minimum|at least)\b/gi, "minimum"],
  [/\b(?:(?:page|batch|pool|chunk) size|threshold|concurrency|default)\b/gi, "$&"],
];

const CEILING = /\b(?:(?:must|should|can) ?(?:not|never)|can't) +(?:exceed|be +(?:larger|longer|more) +than)\b/i;
/** "Files over 5 MB are rejected" is a limit, and "files over 5 MB are compressed" is not. */
const OVER = /\b(?:(?:larger|bigger|longer) +than|over|above|exceeding)(?= *$)/i;
const REFUSED = /\b(?:are|is) +(?:rejected|refused)\b/i;

/** Other spellings of the words around an amount. */
const SPELLINGS: [RegExp, string][] = [
  [/\breqs?\b/gi, "request"],
  [/\brpm\b/gi, "request minute"],
  [/\/ ?min\b/gi, " minute"],
  [/\/ ?s(?:ec)?\b/gi, " second"],
  [/\/ ?hr?\b/gi, " hour"],
  [/\/(?=[a-z])/gi, " "],
  [/\bsession timeout\b/gi, "session expiry"],
  [/\b(?:login|sign-in) +(?=attempts)/gi, ""],
  [/\bbatches\b/gi, "batch"],
  [/\bretry +attempts\b/gi, "retry"],
];

const NO_SUBJECT = wordSet(
  "after set keep must should use uses size time times value configured allowed than within failed can return returns period duration length long",
);
const BARE = new Set(
  [
    ..."timeout expiry limit retention retry interval minimum threshold default rate page batch pool chunk request attempt name".split(
      " ",
    ),
  ].map(stem),
);

/** The name that an entry opens with, before a dash. */
const NAMED = /^ *[\w.]+(?= +[-–—] +$)/;

/** An option's value is chosen for that one run. */
const OPTION = /(?:^|\s)--?[a-z][\w-]*[ =]$/i;

/** In a table, the title of the amount's column says what it measures. */
function columnOf({ cells, block, start }: Passage["statement"], amount: { start: number }): string {
  const title = block.columns?.[cells?.findIndex((cell) => cell.end > start + amount.start) ?? -1] ?? "";
  return SETTINGS.some(([cue]) => title.search(cue) >= 0) ? title : "";
}

function subjectOf({ text, key, statement }: Passage, amount: { start: number; end: number }): string[] | undefined {
  if (key && amount.start < key.end) return undefined;
  const clause = clauseAround(text, amount);
  const outerKey = key && key.end <= clause.start ? key.text : (NAMED.exec(text.slice(0, clause.start))?.[0] ?? "");
  const after = text.slice(amount.end, clause.end).replace(/\(.*|\b(?:because|since|so|to)\b.*/, "");
  const said = [`${outerKey} ${columnOf(statement, amount)} ${text.slice(clause.start, amount.start)}`, after].map(
    (words) => words.replace(CEILING, "limit").replace(REFUSED, ""),
  );
  if (OVER.test(said[0] ?? "") && REFUSED.test(after)) said[0] = said[0]?.replace(OVER, "limit") ?? "";
  if (said.some((words) => /\d|\b(?:not|never|ports?|average|avg|about|around|when)\b/i.test(words))) return undefined;
  if (!SETTINGS.some(([cue]) => said.some((words) => words.search(cue) >= 0))) return undefined;
  const normal = said.map((words) => SETTINGS.reduce((all, [cue, word]) => all.replace(cue, word), words));
  const spelled = SPELLINGS.reduce((all, [spelling, word]) => all.replace(spelling, word), normal.join(" "));
  // A number of retries is a limit, whether or not it says so.
  const isImplied = (word: string): boolean => word === "limit" && /\bretry\b/.test(spelled);
  return contentWords(spelled).filter((word) => !NO_SUBJECT.has(word) && !isImplied(word));
}

/** The nearest heading, unless it is the title of a file on the whole project, which names no part of it. */
function sectionOf({ file, headings }: Passage["statement"]): string {
  const heading = headings.at(-1) ?? "";
  const isProjectWide = /^(?:CLAUDE|AGENTS|GEMINI)\.md$/.test(file.path);
  return isProjectWide && file.text.startsWith(`# ${heading}\n`) ? "" : heading;
}

function quantitiesIn(passage: Passage): Subjected[] {
  const { text, statement, introductions } = passage;
  if (!HAS_NUMBER.test(text) || statement.kind === "heading" || (statement.cells?.length ?? 0) > 3) return [];
  return allMatches(text, QUANTITY).flatMap((match) => {
    const amount = wordsOf(match, "amount");
    const subject = amount && subjectOf(passage, amount);
    if (!amount || !subject || OPTION.test(text.slice(0, amount.start))) return [];
    const { number = "", unit = "" } = match.groups ?? {};
    const [, measure = "count", size = 1] =
      UNITS.find(([spellings]) => new RegExp(`^(?:${spellings})$`, "i").test(unit)) ?? [];
    // "Timeout: 30 s" takes its subject from where it stands.
    const isBare = subject.every((word) => BARE.has(stem(word)));
    const place = isBare ? contentWords(`${sectionOf(statement)} ${introductions[0] ?? ""}`) : [];
    const value =
      SPELLED.indexOf(number.toLowerCase()) + 1 ||
      ["once", "twice"].indexOf(number) + 1 ||
      Number(number.replaceAll(",", ""));
    const position = positionAt(passage, amount, {
      topic: `quantity ${measure} ${bagOf([...subject, ...place])}`,
      object: String(value * size),
      says: `says "${shorten(
        oneLine(text.slice(0, clauseAround(text, amount).end))
          .replaceAll(" :", ":")
          .replace(/^\W+|\.$/g, ""),
        80,
      )}"`,
      isFirm: !isBare && statement.kind !== "code",
    });
    return { ...position, kind: measure, subject };
  });
}

/** Each row has a subject of its own in its other cells. */
function areRowsOfOneTable({ statement: a }: Position, { statement: b }: Position): boolean {
  return a.kind === "row" && a.block === b.block;
}

/** Two amounts for one limit, timeout or other setting. */
export const quantities: Matter = {
  exceptions: DIMENSIONS.filter((dimension) => dimension !== "side"),
  read(passages) {
    const positions = currentOf(passages).flatMap(quantitiesIn);
    return [...positions, ...underFullerSubjects(positions)];
  },
  clash: (a, b) =>
    valuesDiffer(a, b) && !inSeparateParts(a, b) && !areRowsOfOneTable(a, b) && (a.isFirm || !inOneFile(a, b)),
};
