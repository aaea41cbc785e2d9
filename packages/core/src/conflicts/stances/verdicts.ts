import { part } from "../../claims/phrases.ts";
import { memoize } from "../../collections.ts";
import type { Words } from "../../parse/inline.ts";
import type { Passage } from "../scope/passages.ts";

const WORDS = {
  required: "required|mandatory|compulsory|must[ -]haves?",
  optional: "optional|not +(?:required|needed|mandatory)",
  banned:
    "banned|forbidden|prohibited|disallowed|not +(?:allowed|permitted)|off[ -]limits|(?:do +not|don't|never) +use",
  discouraged: "discouraged|avoid|not +recommended",
  rejected:
    "rejected|declined|discarded|ruled[ -]out|decided +against|not +(?:adopted|chosen)|not +using|(?:won't|will +not) +use",
  allowed: "allowed|permitted|ok|okay|fine",
  advised: "recommended|preferred|encouraged",
};

export type Verdict = keyof typeof WORDS;

/** What a list or a table says of one of its entries in a word, and not in a sentence. */
export interface Entry {
  verdict: Verdict;
  subject: Words;
}

const VERDICTS = Object.keys(WORDS) as Verdict[];
const ANY = `(?:(?:strictly|always|explicitly|considered +(?:and|but)) +)?(?:${Object.values(WORDS)
  .map((words) => `(${words})`)
  .join("|")})`;
const KINDS =
  "env|environment|variables?|vars?|services|dependencies|tools|tooling|software|libraries|packages|patterns|practices|alternatives|options|approaches|ideas|technologies|settings|config(?:uration)?";

const CUE = new RegExp(`\\b${ANY}`, "i");
/** A heading, an introduction or a cell that is a verdict and no more. */
const LABEL = new RegExp(
  `^\\W*(?:(?:${KINDS}|we|we're|are|what|things|to|considered|and) +){0,3}${ANY}(?: +(?:${KINDS}))*\\W*$`,
  "i",
);
/** "X: optional", "X (banned)", "X - rejected, too slow". */
const TRAILING = new RegExp(`^ *[:(–—#-]\\W{0,8}${ANY}(?= *(?:[.,;:)(–—]|- |because|$))`, "i");
const SUBJECT_END = /:(?: |$)| +[(#–—]| +- |—|[.,;](?: |$)|$/;
const YES = /^\W*yes\b|^[✅✓✔]/iu;
const NO = /^\W*no\W*$|^[❌✗✘]/iu;
const OPPOSITES: Partial<Record<Verdict, Verdict>> = { required: "optional", optional: "required", allowed: "banned" };

function verdictBy(wording: RegExp, text: string): Verdict | undefined {
  const match = wording.exec(text);
  return match ? VERDICTS.find((_, at) => match[at + 1]) : undefined;
}

function subjectFrom(text: string, from: number): Words {
  const start = from + Math.max(text.slice(from).search(/[\p{L}\p{N}]|--\w|[.@/]\w/u), 0);
  return part(text, start, start + text.slice(start).search(SUBJECT_END));
}

/** A cell gives it in a word, or answers its column's "Required?". */
function verdictOfRow({ statement: { cells = [], block, start }, text }: Passage): Verdict | undefined {
  const verdicts = cells.slice(1).map((span, at) => {
    const cell = text.slice(span.start - start, span.end - start).trim();
    const asked = verdictBy(LABEL, block.columns?.[at + 1] ?? "");
    if (asked && YES.test(cell)) return asked;
    return asked && NO.test(cell) ? OPPOSITES[asked] : verdictBy(LABEL, cell);
  });
  const [first, ...others] = verdicts.filter(Boolean);
  // A row with two verdicts has a column for each of two settings.
  return others.every((other) => other === first) ? first : undefined;
}

function verdictAbove({ introductions, statement }: Passage): Verdict | undefined {
  return verdictBy(LABEL, introductions[0] ?? statement.headings.at(-1) ?? "");
}

export const entryOf = memoize((passage: Passage): Entry | undefined => {
  const { text, key, statement } = passage;
  if (statement.kind === "heading") return undefined;
  if (statement.kind === "row") {
    const verdict = verdictOfRow(passage) ?? (CUE.test(text) ? undefined : verdictAbove(passage));
    return verdict && key && { verdict, subject: subjectFrom(text.slice(0, key.end), key.start) };
  }
  if (!CUE.test(text)) {
    const verdict = statement.kind === "sentence" ? undefined : verdictAbove(passage);
    return verdict && { verdict, subject: subjectFrom(text, 0) };
  }
  const opening = key && verdictBy(LABEL, key.text);
  if (opening) return { verdict: opening, subject: subjectFrom(text, key.end) };
  const subject = subjectFrom(text, 0);
  const verdict = verdictBy(TRAILING, text.slice(subject.end));
  return verdict && { verdict, subject };
});
