import type { Mention } from "../../claims/code/statements.ts";
import { memoize, unique } from "../../collections.ts";
import { readTexts } from "../../tree/tree.ts";
import type { Gathering } from "../source.ts";
import { type Birth, type Compared, oldTextsOf, withBirths } from "./births.ts";
import { describedPaths, keptUp, type Subject } from "./subjects.ts";

/** `cart.ts:120`, or a range of lines. */
export interface CitedLine extends Mention {
  path: string;
  first: number;
  last: number;
}

export interface MovedLine extends CitedLine {
  birth: Birth;
  /** The file as it is. */
  text: string;
  /** Where the cited lines now start, and one of them. Without it they are gone, and the file ends before their number. */
  place: { first: number; witness: number } | undefined;
}

const LOCATOR =
  /^(?::|#L|[`*]{0,3},? \(?(?:(?:at|on|around|near) )?lines? ~?)(\d{1,5})(?:[-–]L?(\d{1,5}))?(?![\d.]\d)/i;
/** Within this many lines, a reader still has the place on the screen. */
const NEAR = 20;
/** A shorter line, such as `return;`, is the same by chance. */
const MIN_LENGTH = 12;

function citedLineOf({ reference: { statement, span, form }, path }: Subject): CitedLine[] {
  // The line in a command picks a test, and any will do to show how.
  const match = form === "argument" ? null : LOCATOR.exec(statement.text.slice(span.end - statement.start));
  if (!match) return [];
  const [{ length }, first, last = first] = match;
  const whole = { start: span.start, end: span.end + length };
  return [{ statement, span: whole, path, first: Number(first), last: Number(last) }];
}

/** The number of each line that the text has only once. */
function singleLinesOf(lines: readonly string[]): Map<string, number | undefined> {
  const numbers = new Map<string, number | undefined>();
  for (const [at, line] of lines.entries())
    if (line.length >= MIN_LENGTH) numbers.set(line, numbers.has(line) ? undefined : at + 1);
  return numbers;
}

function linesOf(text: string): string[] {
  return text.split("\n").map((line) => line.trim());
}

function placeOf(
  { first, last }: CitedLine,
  old: string[],
  numberOf: (line: string) => number | undefined,
): MovedLine["place"] {
  const singles = singleLinesOf(old);
  for (let at = first; at <= Math.min(Math.max(last, first + 2), old.length); at += 1) {
    const line = old[at - 1] ?? "";
    const witness = singles.get(line) && numberOf(line);
    if (witness) return { first: witness - (at - first), witness };
  }
  return undefined;
}

export async function movedLines(gathering: Gathering): Promise<Compared<CitedLine, MovedLine>> {
  const cited = keptUp((await gathering.get(describedPaths)).flatMap(citedLineOf), "line numbers", gathering);
  if (!gathering.history) return { overtaken: [], untold: cited };
  const changed = (await withBirths(cited, gathering)).filter(({ birth, path }) => birth.since.has(path));
  const oldText = await oldTextsOf(changed, gathering);
  const texts = await readTexts(gathering.tree, unique(changed.map(({ path }) => path)));
  const today = new Map([...texts].map(([path, text]) => [path, linesOf(text)]));
  const singlesOf = memoize(singleLinesOf);
  const overtaken = changed.flatMap((one) => {
    const { birth, path, first, last } = one;
    const [old, lines] = [linesOf(oldText(birth, path) ?? ""), today.get(path)];
    if (!lines || first > old.length) return [];
    const place = placeOf(one, old, (line) => singlesOf(lines).get(line));
    const isOff = place ? Math.abs(place.first - first) > Math.max(NEAR, (last - first) / 2) : first > lines.length;
    return isOff ? { ...one, text: texts.get(path) ?? "", place } : [];
  });
  return { overtaken, untold: [] };
}
