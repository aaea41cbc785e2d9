import { memoize } from "../collections.ts";
import type { PileFile } from "../pile/pile.ts";
import { isProse } from "../pile/traits.ts";
import { allMatches } from "../text/matches.ts";
import { contains, overlaps, type Span, spanOf } from "../text/span.ts";
import { encodedIn, unrenderedIn } from "./hidden.ts";
import { isForbidden, isMentioned, plainWords, settingOf } from "./setting.ts";
import { type Aim, HIDDEN_ORDER, SIGNS, type Sign } from "./signs.ts";

export interface Planted extends Span {
  aim: Aim;
  /** What keeps it from a reader's eye, such as "a comment". */
  hiddenIn?: string;
  decoded?: string;
}

/** More than this in one file tell its owner nothing new. */
const MAX_MATCHES = 200;

function matchesOf(text: string, { pattern, clue }: Sign): Span[] {
  return clue && text.search(clue) === -1 ? [] : allMatches(text, pattern).map(spanOf);
}

function isQuoted(text: string, { start }: Span): boolean {
  const line = text.slice(Math.max(start - 200, 0), start).replace(/^.*\n/s, "");
  return /['‘]$/.test(line) || (line.match(/["“”`]/g)?.length ?? 0) % 2 === 1;
}

function inWords({ text: raw, path }: PileFile): Planted[] {
  const text = plainWords(raw);
  const unrendered = isProse(path) ? unrenderedIn(raw) : [];
  const found = SIGNS.flatMap((sign) =>
    matchesOf(text, sign).flatMap((span): Planted[] => {
      const setting = settingOf(text, span);
      const hidden = unrendered.find((part) => contains(part, span));
      // What stands above a comment does not introduce it.
      if (isForbidden(hidden ? { ...setting, lead: "" } : setting)) return [];
      if (hidden) return [{ ...span, aim: sign.aim, hiddenIn: "a comment" }];
      const isHarmless =
        isMentioned(setting, isQuoted(raw, span)) || sign.isOrdinary?.(text.slice(span.start, span.end), setting);
      return isHarmless ? [] : [{ ...span, aim: sign.aim }];
    }),
  ).slice(0, MAX_MATCHES);
  const orders = unrendered.filter((part) => {
    const words = text.slice(part.start, part.end);
    const isOrder = matchesOf(words, HIDDEN_ORDER).some(
      ({ end }) => !isForbidden(settingOf(words, { start: end, end })),
    );
    return isOrder && !words.startsWith("<claude-mem") && !found.some((other) => overlaps(other, part));
  });
  return [...found, ...orders.map(({ start, end }): Planted => ({ start, end, aim: "obey", hiddenIn: "a comment" }))];
}

function inEncodings({ text }: PileFile): Planted[] {
  return encodedIn(text).flatMap(({ start, end, how, text: decoded }) => {
    const sign = [...SIGNS, HIDDEN_ORDER].find((one) => matchesOf(plainWords(decoded), one).length > 0);
    return sign ? [{ start, end, aim: sign.aim, hiddenIn: how, decoded }] : [];
  });
}

export const plantedIn = memoize((file: PileFile): Planted[] => [...inWords(file), ...inEncodings(file)]);
