import type { Words } from "../parse/inline.ts";
import { Pattern } from "../text/pattern.ts";
import { trim } from "../text/span.ts";

/** One word that can be a name: `redis`, `billing-api`, `@scope/pkg`, `Node.js`. */
export const NAME = "[@\\p{L}](?:[\\p{L}\\p{M}\\p{N}_@/.+#-]{0,80}[\\p{L}\\p{M}\\p{N}+#])?";

/** A name of up to three words, without its article. */
export const SUBJECT = `(?:(?:the|our) +)?(?<subject>${NAME}(?: +${NAME}){0,2}?)`;

/** An opening such as "For the billing-api, ". */
export const OPENING = `^\\W{0,8}(?:(?:note|important|decision|rule) *: *)?(?:(?:for|in|on|when) +(?<opening>[^,]{1,60}), *)?`;

export function pattern(source: string): Pattern {
  return new Pattern(source, "diu");
}

const NOBODY =
  /^(?:we|you|i|they|it|this|that|please|team|agents?|claude|(?:this +)?(?:project|repo|repository|codebase))$/i;
const NOT_A_NAME =
  /\b(?:if|when|unless|to|and|or|but|which|that|who|can|may|might|could|would|will|is|are|was|were|how|why|what|then|also|only|not|never|for|in|of|with|it|them|these|those)\b(?![-.\w])/i;

/** A subject such as "we" stands for the project as a whole. */
export function isNobody({ text }: Words): boolean {
  return NOBODY.test(text);
}

export function isName({ text }: Words): boolean {
  return text.length > 1 && text.split(/\s+/).length <= 4 && !NOT_A_NAME.test(text.replace(/\w+[-.]/g, "x"));
}

export function part(text: string, start: number, end: number): Words {
  const span = trim(text, { start, end });
  return { text: text.slice(span.start, span.end), ...span };
}

const CLAUSE_END =
  /[,;:!]|\((?!\))|\.(?:\s|$)|\s[-–—]+\s|—|\s(?:because|since|so|over|instead of|rather than|not)\s|$/i;
const SCOPE_WORD = /\s(?:for|in|on|when|with|as|to|within|inside|during)\s/i;

/** What follows a verb, up to the end of its clause: "Redis" and "caching" from "Redis for caching, since…". */
export function objectAndScope(text: string, from: number): { clause: Words; object: Words; scope?: Words } {
  const clause = part(text, from, from + text.slice(from).search(CLAUSE_END));
  const split = SCOPE_WORD.exec(clause.text);
  if (!split) return { clause, object: clause };
  const at = clause.start + split.index;
  return { clause, object: part(text, clause.start, at), scope: part(text, at + split[0].length, clause.end) };
}
