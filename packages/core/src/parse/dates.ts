import { Pattern } from "../text/pattern.ts";

const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
const MONTH = `(?<month>${MONTHS.join("|")})[a-z]{0,6}\\.?`;
const DAY = "(?<day>\\d\\d?)(?:st|nd|rd|th)?";
const YEAR = "(?<year>20\\d\\d)";

const SPELLINGS = [
  `${YEAR}[-/._](?<month>\\d\\d?)[-/._](?<day>\\d\\d?)`,
  `${MONTH} ${DAY},? ${YEAR}`,
  `${DAY}(?:\\.? | of |-)${MONTH}(?:,? |-)${YEAR}`,
  `${YEAR} ?[年년] ?(?<month>\\d\\d?) ?[月월] ?(?<day>\\d\\d?)`,
  `(?<day>\\d\\d?)\\.(?<month>\\d\\d?)\\.${YEAR}`,
  // With slashes or hyphens either number may be the day, unless one is above 12 or both are the same.
  `(?<day>1[3-9]|[23]\\d)[-/](?<month>\\d\\d?)[-/]${YEAR}`,
  `(?<month>\\d\\d?)[-/](?<day>1[3-9]|[23]\\d|\\k<month>)[-/]${YEAR}`,
].map((spelling) => new Pattern(`(?<![\\p{L}\\d])${spelling}(?!\\d)`, "iu"));

/** The first whole date in the text, as YYYY-MM-DD, and where it starts. */
export function findDate(text: string): { date: string; start: number } | undefined {
  if (!/20\d\d/.test(text)) return undefined;
  for (const spelling of SPELLINGS) {
    const match = spelling.exec(text);
    if (!match) continue;
    const { year, month = "", day = "" } = match.groups ?? {};
    const number = Number(month) || MONTHS.indexOf(month.toLowerCase()) + 1;
    if (number < 1 || number > 12 || Number(day) < 1 || Number(day) > 31) continue;
    return { date: `${year}-${String(number).padStart(2, "0")}-${day.padStart(2, "0")}`, start: match.index };
  }
  return undefined;
}

/** The date of a heading that opens an account of that day. "Last updated" dates the file, and not what it says. */
export function headingDate(heading: string): string | undefined {
  const found = findDate(heading);
  return found && !/\b(?:updated|current|as of|verified|reviewed)\b/i.test(heading) ? found.date : undefined;
}

/** The date that a statement opens with, as in "2026-03-01: moved the queue" or "On 1 March 2026 we…". */
export function openingDate(text: string): string | undefined {
  const found = findDate(text.slice(0, 40));
  return found &&
    /^\W*(?:on )?(?:(?:mon|tues?|wed|wednes|thu|thurs|fri|sat|satur|sun)(?:day)?,? )?$/i.test(
      text.slice(0, found.start),
    )
    ? found.date
    : undefined;
}

const DAY_MS = 86_400_000;

export function daysBetween(earlier: string, later: string): number {
  return (Date.parse(later) - Date.parse(earlier)) / DAY_MS;
}
