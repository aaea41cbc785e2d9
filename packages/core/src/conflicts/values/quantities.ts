import { wordSet } from "../../collections.ts";
import { wordsOf } from "../../parse/inline.ts";
import { allMatches } from "../../text/matches.ts";
import { oneLine, shorten } from "../../text/wording.ts";
import { inOneFile, inSeparateParts, type Matter, type Position, positionAt, valuesDiffer } from "../position.ts";
import { currentOf, type Passage } from "../scope/passages.ts";
import { DIMENSIONS } from "../scope/settings.ts";
import { bagOf, clauseAround, contentWords, stem } from "../words.ts";

/** Each unit's spellings, what it measures, and its size in the smallest unit of that measure. */
const UNITS: [spellings: string, measure: string, size: number][] = [
  ["ms|milliseconds?", "time", 1],
  ["s|secs?|seconds?", "time", 1000],
  ["mins?|minutes?", "time", 60_000],
  ["h|hrs?|hours?", "time", 3_600_000],
  ["d|days?", "time", 86_400_000],
  ["weeks?", "time", 604_800_000],
  ["bytes?", "size", 1],
  ["ki?b", "size", 1024],
  ["mi?b", "size", 1024 ** 2],
  ["gi?b", "size", 1024 ** 3],
  ["%|percent", "share", 1],
  ["lines|loc", "lines", 1],
];

const QUANTITY = new RegExp(
  `(?<![\\w.,:/#$~-])(?<amount>(?<number>\\d{1,3}(?:,\\d{3})+|\\d+(?:\\.\\d+)?)(?:\\+?[ -]?(?<unit>${UNITS.map(([spellings]) => spellings).join("|")}))?)(?![\\w%]|[.:-]\\d)`,
  "dgi",
);

/** Words that make a number a setting and not a measurement, each with the word that it is compared by. */
const SETTINGS: [RegExp, string][] = [
  [/\btime[sd]? ?outs?\b/gi, "timeout"],
  [/\b(?:expir\w+|ttl|lifetime|valid for|lasts)\b/gi, "expiry"],
  [/\b(?:max|maximum|limit(?:s|ed)?|cap(?:s|ped)?|at most|up to|no more than|under|below)\b/gi, "limit"],
  [/\b(?:retention|retained|kept for)\b/gi, "retention"],
  [/\b(?:retr(?:y|ies|ied))\b/gi, "retry"],
  [/\b(?:interval|(?:runs? )?every(?= *$))/gi, "interval"],
  [/\b(?:minimum|at least)\b/gi, "minimum"],
  [/\b(?:(?:page|batch|pool|chunk) size|threshold|default)\b/gi, "$&"],
];

const NO_SUBJECT = wordSet("after set keep must should use uses size time times value configured allowed than within");
const BARE = new Set(
  [
    ..."timeout expiry limit retention retry interval minimum threshold default rate page batch pool chunk request attempt".split(
      " ",
    ),
  ].map(stem),
);

/** The name that an entry opens with, before a dash. */
const NAMED = /^ *[\w.]+(?= +[-–—] +$)/;

function subjectOf({ text, key }: Passage, amount: { start: number; end: number }): string[] | undefined {
  if (key && amount.start < key.end) return undefined;
  const clause = clauseAround(text, amount);
  const outerKey = key && key.end <= clause.start ? key.text : (NAMED.exec(text.slice(0, clause.start))?.[0] ?? "");
  const after = text.slice(amount.end, clause.end).replace(/\(.*|\b(?:because|since|so|to)\b.*/, "");
  const said = [`${outerKey} ${text.slice(clause.start, amount.start)}`, after];
  if (said.some((words) => /\d|\b(?:not|never|ports?|average|avg|about|around|when)\b/i.test(words))) return undefined;
  if (!SETTINGS.some(([cue]) => said.some((words) => words.search(cue) >= 0))) return undefined;
  const normal = said.map((words) => SETTINGS.reduce((all, [cue, word]) => all.replace(cue, word), words));
  return contentWords(normal.join(" ")).filter((word) => !NO_SUBJECT.has(word));
}

/** The nearest heading, unless it is the title of a file on the whole project, which names no part of it. */
function sectionOf({ file, headings }: Passage["statement"]): string {
  const heading = headings.at(-1) ?? "";
  const isProjectWide = /^(?:CLAUDE|AGENTS|GEMINI)\.md$/.test(file.path);
  return isProjectWide && file.text.startsWith(`# ${heading}\n`) ? "" : heading;
}

function quantitiesIn(passage: Passage): Position[] {
  const { text, statement, introductions } = passage;
  if (!/\d/.test(text) || statement.kind === "heading" || (statement.cells?.length ?? 0) > 3) return [];
  return allMatches(text, QUANTITY).flatMap((match) => {
    const amount = wordsOf(match, "amount");
    const subject = amount && subjectOf(passage, amount);
    if (!amount || !subject) return [];
    const { number = "", unit = "" } = match.groups ?? {};
    const [, measure = "count", size = 1] =
      UNITS.find(([spellings]) => new RegExp(`^(?:${spellings})$`, "i").test(unit)) ?? [];
    // "Timeout: 30 s" takes its subject from where it stands.
    const isBare = subject.every((word) => BARE.has(stem(word)));
    const place = isBare ? contentWords(`${sectionOf(statement)} ${introductions[0] ?? ""}`) : [];
    return positionAt(passage, amount, {
      topic: `quantity ${measure} ${bagOf([...subject, ...place])}`,
      object: String(Number(number.replaceAll(",", "")) * size),
      says: `says "${shorten(
        oneLine(text.slice(0, clauseAround(text, amount).end))
          .replaceAll(" :", ":")
          .replace(/^\W+|\.$/g, ""),
        80,
      )}"`,
      isFirm: !isBare,
    });
  });
}

/** Two amounts for one limit, timeout or other setting. */
export const quantities: Matter = {
  exceptions: DIMENSIONS,
  read: (passages) => currentOf(passages).flatMap(quantitiesIn),
  clash: (a, b) => valuesDiffer(a, b) && !inSeparateParts(a, b) && (a.isFirm || !inOneFile(a, b)),
};
