import { allMatches } from "../text/matches.ts";
import { Pattern } from "../text/pattern.ts";
import { blank, type Span, spanOf } from "../text/span.ts";

export interface Words extends Span {
  text: string;
}

const CODE_SPAN = /(?<!`)(`{1,3})(?!`)([\s\S]{1,1000}?)(?<!`)\1(?!`)/g;
const LINK = /(?<!\\)\[[^\][\n]{0,300}\]\( *(?:<([^>\n]{1,500})>|([^\s()]{1,500}))(?: +"[^"\n]{0,300}")? *\)/dg;
const MARKUP = new Pattern("[`*]|\\n[ >]*|(?<!\\w)__?(?=\\p{L})|(?<=[\\p{L}.:])__?(?!\\w)", "gu");

/** The words of a group in a match that was made with the `d` flag. */
export function wordsOf(match: RegExpExecArray, group: number | string): Words | undefined {
  const place = typeof group === "string" ? match.indices?.groups?.[group] : match.indices?.[group];
  const text = typeof group === "string" ? match.groups?.[group] : match[group];
  return place && text !== undefined ? { text, start: place[0], end: place[1] } : undefined;
}

/** What lies between backticks. */
export function codeSpans(text: string): Words[] {
  if (!text.includes("`")) return [];
  return allMatches(text, CODE_SPAN).map(({ index, 1: ticks = "", 2: words = "" }) => {
    const start = index + ticks.length;
    return { text: words, start, end: start + words.length };
  });
}

export function withoutCode(text: string): string {
  return text.includes("`") ? blank(text, allMatches(text, CODE_SPAN).map(spanOf)) : text;
}

export interface Link extends Span {
  target: Words;
}

export function links(text: string): Link[] {
  if (!text.includes("](")) return [];
  return allMatches(withoutCode(text), LINK).flatMap((match) => {
    const target = wordsOf(match, 1) ?? wordsOf(match, 2);
    return target ? [{ ...spanOf(match), target }] : [];
  });
}

/** The text with spaces in place of emphasis, backticks and line breaks, so that offsets still hold. */
export function withoutMarkup(text: string): string {
  if (!/[_\n]/.test(text)) return text.replace(/[`*]/g, " ");
  return text.replace(MARKUP.for(text), (markup) => " ".repeat(markup.length));
}
