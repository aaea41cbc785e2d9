import type { Passage } from "@pilecheck/prompts/passages";
import type { Place } from "@pilecheck/prompts/prompt";
import { escapeRegExp } from "../evidence/words/spelling.ts";
import { Lines } from "../text/lines.ts";
import { type Span, shift, spanOf } from "../text/span.ts";

const REDACTED = /\[REDACTED[^\]]*\]/;
/** Less than this is found anywhere, and proves nothing. */
const MIN_LETTERS = 2;
const MAX_QUOTE_LENGTH = 1000;
const MAX_REDACTIONS = 3;

/** Where the quote stands in the text. Only white space may differ, and a redaction stands for what it hid. */
export function findQuote(text: string, quote: string): Span | undefined {
  const parts = quote.trim().split(REDACTED);
  const letters = parts.join("").match(/[\p{L}\p{N}]/gu)?.length ?? 0;
  if (letters < MIN_LETTERS || quote.length > MAX_QUOTE_LENGTH || parts.length > MAX_REDACTIONS + 1) return undefined;
  const patterns = parts.map((part) => escapeRegExp(part).replace(/\s+/g, "\\s+"));
  const match = new RegExp(patterns.join(".{1,300}?")).exec(text);
  return match ? spanOf(match) : undefined;
}

/**
 * Finds a quote in the lines that the model was shown, and only there. Models miscount, so the line that it names is
 * tried first and then the nearest ones.
 */
export function locate<Shown extends Passage & { source: { text: string } }>(
  { file, line, quote }: Place,
  shown: readonly Shown[],
): { passage: Shown; span: Span } | undefined {
  const passages = shown.filter((passage) => passage.file === file);
  const text = passages[0]?.source.text ?? "";
  const lines = new Lines(text);
  const starts = passages
    .flatMap((passage) =>
      passage.lines.flatMap((words, at) => (words.trim() ? { passage, number: passage.firstLine + at } : [])),
    )
    .sort((a, b) => Math.abs(a.number - line) - Math.abs(b.number - line));
  for (const { passage, number } of starts) {
    // A sentence may wrap onto the next line.
    const within = lines.between(number, Math.min(number + 1, passage.firstLine + passage.lines.length - 1));
    const found = findQuote(text.slice(within.start, within.end), quote);
    const span = found && shift(found, within.start);
    if (span && lines.lineAt(span.start) === number) return { passage, span };
  }
  return undefined;
}
