import type { Mention } from "../../claims/code/statements.ts";
import { unique } from "../../collections.ts";
import { memoizeText } from "../../text/memoize-text.ts";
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

/** A text's lines without their indentation, and the number of each that it has only once. */
interface Listing {
  lines: string[];
  singles: Map<string, number | undefined>;
}

function listingOf(text: string): Listing {
  const lines = text.split("\n").map((line) => line.trim());
  const singles: Listing["singles"] = new Map();
  for (const [at, line] of lines.entries())
    if (line.length >= MIN_LENGTH) singles.set(line, singles.has(line) ? undefined : at + 1);
  return { lines, singles };
}

function placeOf({ first, last }: CitedLine, old: Listing, today: Listing): MovedLine["place"] {
  for (let at = first; at <= Math.min(Math.max(last, first + 2), old.lines.length); at += 1) {
    const line = old.lines[at - 1] ?? "";
    const witness = old.singles.get(line) && today.singles.get(line);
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
  const listed = memoizeText(listingOf);
  const overtaken = changed.flatMap((one) => {
    const { birth, path, first, last } = one;
    const [old, text] = [listed(oldText(birth, path) ?? ""), texts.get(path)];
    if (text === undefined || first > old.lines.length) return [];
    const today = listed(text);
    const place = placeOf(one, old, today);
    const isOff = place
      ? Math.abs(place.first - first) > Math.max(NEAR, (last - first) / 2)
      : first > today.lines.length;
    return isOff ? { ...one, text, place } : [];
  });
  return { overtaken, untold: [] };
}
