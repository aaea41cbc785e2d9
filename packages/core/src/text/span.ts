/** A stretch of a text, in UTF-16 offsets with an exclusive end. */
export interface Span {
  start: number;
  end: number;
}

export function overlaps(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}

export function contains(outer: Span, inner: Span): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

export function shift({ start, end }: Span, by: number): Span {
  return { start: start + by, end: end + by };
}

export function spanOf(match: RegExpExecArray): Span {
  return { start: match.index, end: match.index + match[0].length };
}

/** The span without the white space at its ends. */
export function trim(text: string, { start, end }: Span): Span {
  const words = text.slice(start, end).trimStart();
  const from = start + Math.min(end, text.length) - start - words.length;
  return { start: from, end: from + words.trimEnd().length };
}

/** Rewrites each of the spans, which are in order. What a span shares with an earlier one is left to that one. */
export function replaceSpans<S extends Span>(
  text: string,
  spans: readonly S[],
  replace: (words: string, span: S) => string,
): string {
  let result = "";
  let done = 0;
  for (const span of spans) {
    if (span.end <= done) continue;
    const start = Math.max(done, span.start);
    result += text.slice(done, start) + replace(text.slice(start, span.end), span);
    done = span.end;
  }
  return result + text.slice(done);
}

/** Puts spaces in place of the spans, so that every offset and line number still holds. */
export function blank(text: string, spans: readonly Span[]): string {
  return replaceSpans(text, spans, (words) => words.replace(/[^\n]+/g, (line) => " ".repeat(line.length)));
}
