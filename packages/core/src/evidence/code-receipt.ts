import { quoteAround } from "../report/quote.ts";
import type { CodeReceipt } from "../report/types.ts";
import { Lines } from "../text/lines.ts";
import { findSecrets } from "../text/secrets.ts";
import { type Span, trim } from "../text/span.ts";

/** Quotes the lines of a repository file that hold the span. */
export function codeReceipt(file: string, text: string, span: Span): CodeReceipt {
  const lines = new Lines(text);
  const position = lines.position(span);
  const within = trim(text, lines.between(position.line, position.endLine));
  return { source: "code", file, ...position, ...quoteAround(text, findSecrets(text), within, span) };
}
