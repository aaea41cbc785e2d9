import { maskedSlice, type Secret } from "../text/secrets.ts";
import type { Span } from "../text/span.ts";

/** How much of a long line is quoted on each side of the disputed words. */
const MAX_CONTEXT = 200;

export function quoteAround(
  text: string,
  secrets: readonly Secret[],
  within: Span,
  span: Span,
): { quote: string; mark: [number, number] } {
  const start = Math.min(span.start, Math.max(within.start, span.start - MAX_CONTEXT));
  const end = Math.max(span.end, Math.min(within.end, span.end + MAX_CONTEXT));
  const { text: quote, mark } = maskedSlice(text, secrets, { start, end }, span);
  return { quote, mark };
}
