import { unique, wordSet } from "../../collections.ts";
import { type Words, wordsOf } from "../../parse/inline.ts";
import { isAccount } from "../../parse/statement.ts";
import { labelsIn } from "../../work/labels.ts";
import { labelOf, type Passage } from "../scope/passages.ts";
import { contentWords } from "../words.ts";
import { particularsIn } from "./subjects.ts";

/** A piece of work as a heading, an item or a row gives it: "Phase 2: Billing". */
export interface Entry {
  passage: Passage;
  id: Words;
  /** What is counted: "phase", "task". */
  series: string;
  number: string;
  /** A ticket is one thing in the whole project, while many plans may each have a "Phase 2". */
  isTicket: boolean;
  title: Words;
  /** How the telling words of the title begin, which lets their inflections meet. */
  words: string[];
}

const TICKET = "(?<tracker>task|adr|ticket)[ -]?\\d{3,4}|(?<release>v\\d+\\.\\d+)-\\d+";
const STAGE =
  "(?<stage>phase|milestone|sprint|epic|fase|etapa|фаза|этап|阶段|里程碑|フェーズ|マイルストーン|마일스톤) ?\\d{1,2}(?:\\.\\d)?";
const ENTRY = new RegExp(
  `^[^\\p{L}\\p{N}]*(?<id>${TICKET}|${STAGE})\\]? *(?:\\((?:\\w+ \\d[\\d-]*|now|next|future|current|done|complete)\\) *)?[:：–—\\] |(-][ |]*(?<title>\\p{L}[^:()–—|]*?)(?= +[-–—←] | *[()|]|$)`,
  "diu",
);

const STATUS = wordSet(`
  complete completed done finished progress planned pending started not now next future current implementation summary
  status ready`);

/** Words of the headings and files in which a project lays out its one plan. */
const OF_THE_PLAN = wordSet(`
  roadmap timeline phase phases phased milestone milestones sprint sprints next left remaining completed upcoming recent
  achievement achievements mvp follows plan two three four`);

/** The phases of a routine are gone through for each task, and each routine counts its own. */
const ROUTINE = /\b(?:workflows?|process|procedure)\b/i;

/** Whether nothing above it names a feature, which would count phases of its own. */
function isInOverallPlan({ statement: { file, headings }, introductions }: Passage): boolean {
  if (ROUTINE.test(labelOf(file)) || (file.loading !== "start" && ROUTINE.test(headings.at(-1) ?? ""))) return false;
  return [labelOf(file).replace(/\bplan\b/i, "paper"), ...headings.slice(1), ...introductions].every((words) =>
    particularsIn(words.replaceAll("-", " ")).every((word) => OF_THE_PLAN.has(word) || !/[a-z]/.test(word)),
  );
}

export function entriesIn(passage: Passage): Entry[] {
  const { text, statement } = passage;
  const match = statement.kind === "code" || isAccount(statement) ? null : ENTRY.exec(text);
  const [id, title] = match ? [wordsOf(match, "id"), wordsOf(match, "title")] : [];
  if (!id || !title || labelsIn(title.text)[0]?.start === 0 || /\.md\s*$/.test(title.text)) return [];
  // In "TASK013 can proceed", the number is the subject of a sentence.
  if (/^ +\p{Ll}/u.test(text.slice(id.end))) return [];
  const { tracker, release, stage } = match?.groups ?? {};
  const isTicket = stage === undefined;
  if (isTicket ? statement.kind === "sentence" || statement.kind === "row" : !isInOverallPlan(passage)) return [];
  // "Phase 2 complete" and "Phase 2 Goals" give it no title.
  if (!isTicket && !/[:：–—|(-]/.test(text.slice(id.end, title.start))) return [];
  const telling = contentWords(title.text.replace(/[/-]/g, " ")).filter((word) => !STATUS.has(word));
  if (telling.length < (isTicket ? 3 : 1)) return [];
  const series = (tracker ?? release ?? stage ?? "").toLowerCase();
  const number = id.text.slice(series.length).replace(/^[ -]?0*(?=\d)/, "");
  return [{ passage, id, series, number, isTicket, title, words: unique(telling.map((word) => word.slice(0, 4))) }];
}

function sharedWords(a: Entry, b: Entry): number {
  return a.words.filter((word) => b.words.includes(word)).length;
}

export function areUnrelated(a: Entry, b: Entry): boolean {
  return sharedWords(a, b) === 0;
}

export function areSameWork(a: Entry, b: Entry): boolean {
  return sharedWords(a, b) >= Math.max(a.words.length, b.words.length) * 0.7;
}
