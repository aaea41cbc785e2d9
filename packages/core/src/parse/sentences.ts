import { allMatches } from "../text/matches.ts";
import { type Span, trim } from "../text/span.ts";
import { codeSpans } from "./inline.ts";

const BREAK = /[.!?。]["')*_]{0,3}(?:[ \t]+|$)|\n/gm;
const ABBREVIATION = /\b(?:e\.g|i\.e|vs|cf|approx|incl|resp|ca|no|mr|dr)\.$|\.\.$|^\W*\d+\.$/i;

/** A line that opens like this starts something new, whatever came before. */
const FRESH_LINE =
  /^[ \t>]*(?:\*\*[^*\n]{1,60}(?::\*\*|\*\*:)|\p{Lu}[\w /-]{0,30}: |@|[<✅❌⚠]|\p{Extended_Pictographic})/u;
const UNFINISHED_LINE =
  /(?:[,;(&—-]|\b(?:a|an|the|and|or|of|to|in|on|at|by|for|from|with|is|are|as|against|uses?|prefers?|not|never)) *$/i;

/** Wrapped prose fills its lines, so a shorter line was ended on purpose. */
const WRAP_WIDTH = 60;
/** Unless it is nearly full, and the next word is too long for the narrowest margin in common use. */
const NEARLY_FULL = 50;
const MARGIN = 72;

function isWrappedEarly(line: string, next: string): boolean {
  const [word = ""] = next.trimStart().split(/\s/, 1);
  return line.length >= NEARLY_FULL && /\p{Ll}$/u.test(line) && line.length + 1 + word.length > MARGIN;
}

function endsAtLineEnd(text: string, at: number): boolean {
  const line = text.slice(text.lastIndexOf("\n", at - 1) + 1, at);
  const ending = line.slice(-20);
  const next = text.slice(at + 1, at + 100);
  if (FRESH_LINE.test(next) || /(?: {2}|\\|[:>]|:\*\*)$/.test(ending)) return true;
  return line.length < WRAP_WIDTH && !UNFINISHED_LINE.test(ending) && !isWrappedEarly(line, next);
}

/** Splits one paragraph. A sentence may start in lower case, since many start with the name of a program. */
export function sentencesOf(paragraph: string): Span[] {
  let text = "";
  for (const { start, end } of codeSpans(paragraph))
    text += paragraph.slice(text.length, start) + "x".repeat(end - start);
  text += paragraph.slice(text.length);

  const spans: Span[] = [];
  let start = 0;
  for (const match of allMatches(text, BREAK)) {
    const isEnd =
      match[0] === "\n"
        ? endsAtLineEnd(text, match.index)
        : !ABBREVIATION.test(text.slice(Math.max(start, match.index - 8), match.index + 1));
    if (!isEnd) continue;
    spans.push({ start, end: match.index + match[0].length });
    start = match.index + match[0].length;
  }
  return [...spans, { start, end: text.length }]
    .map((span) =>
      trim(text, { start: span.start + (/^[\s>]*/.exec(text.slice(span.start))?.[0].length ?? 0), end: span.end }),
    )
    .filter(({ start: from, end }) => from < end);
}
