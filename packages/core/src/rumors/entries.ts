import type { Facts } from "../checks/check.ts";
import { groupBy, memoize } from "../collections.ts";
import { daysBetween, findDate } from "../parse/dates.ts";
import { parentsOf, type Statement } from "../parse/statement.ts";
import { termsOf, wordsIn } from "../similarity/terms.ts";
import { dayOf } from "../work/items.ts";
import { sectionOf } from "../work/sections.ts";
import { DONE_WORDS, proseOf, statusIn } from "../work/status.ts";
import { type Pointer, pointersIn } from "./pointers.ts";

/** A recent log entry that calls something done. */
export interface Entry {
  claim: Statement;
  date: string;
  /** What it says, normalised. */
  gist: string;
  /** From anywhere in the entry. */
  pointers: Pointer[];
}

/** A file of one day and one subject is one entry. */
const TITLED_FILE = /\d\d[-_]\d\d[-_][a-z][^/]*$/i;
const CLOSURE_WORD = new RegExp(`\\b(?:${DONE_WORDS})\\b`, "i");

function claimsDone({ text, kind, checked }: Statement): boolean {
  if (kind === "code" || checked === false || /^"|\?$/.test(text)) return false;
  // A heading such as "Done" only introduces the entries under it.
  if (kind === "heading" && !hasOwnTitle(text)) return false;
  const afterLabel = text.replace(/^[^:—–]{1,40}[:—–] /, "");
  return (
    CLOSURE_WORD.test(proseOf(text)) &&
    statusIn(text) !== "unsure" &&
    [text, afterLabel].some((words) => statusIn(words) === "done")
  );
}

/** A heading that says more than a day or a status is the title of one entry. */
function hasOwnTitle(heading: string): boolean {
  const words = [...termsOf(heading)].filter((term) => !/\d/.test(term));
  return words.length > (findDate(heading) || sectionOf(heading) ? 2 : 1);
}

/** What a statement shares with the rest of its entry: a titled section, or else its list item, row or paragraph. */
function entryOf(statement: Statement): unknown {
  const { kind, text, headings, file, lead, block } = statement;
  if (TITLED_FILE.test(file.path)) return file;
  const path = kind === "heading" ? [...headings, text] : headings;
  const titled = path.findIndex((heading, depth) => (depth > 0 || findDate(heading)) && hasOwnTitle(heading));
  if (titled >= 0) return [file.path, ...path.slice(0, titled + 1)].join("\n");
  if (lead && (kind === "code" || (lead.text.endsWith(":") && claimsDone(lead)))) return lead.block;
  return kind === "row" ? statement : (parentsOf(statement).at(-1)?.block ?? block);
}

export const recentEntriesOf = memoize(({ statements, today, config }: Facts): Entry[] => {
  const isRecent = (statement: Statement): boolean => {
    const age = daysBetween(dayOf(statement) ?? "", today);
    // A day ahead, since the writer's clock need not be on UTC.
    return age >= -1 && age <= config.rumorDays;
  };
  const logged = statements.filter((statement) => statement.file.role === "log" && isRecent(statement));
  return [...groupBy(logged, entryOf).values()].flatMap((parts) => {
    const claim = parts.find(claimsDone);
    if (!claim) return [];
    return {
      claim,
      date: dayOf(claim) ?? today,
      gist: wordsIn(claim.text).join(" "),
      pointers: parts.flatMap(pointersIn),
    };
  });
});
