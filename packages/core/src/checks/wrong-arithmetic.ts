import { wrongSumsIn } from "../hygiene/arithmetic.ts";
import type { Statement } from "../parse/statement.ts";
import { shift } from "../text/span.ts";
import { cite, type Draft, defineCheck } from "./check.ts";

const ON_PURPOSE =
  /\b(?:wrong\w*|incorrect\w*|false|bug|mistake\w*|instead of|overflow\w*|wraps?|hex|binary|octal|mod|modulo)\b|❌/i;

function faultsIn(statement: Statement): Draft[] {
  const { text, kind, file, start } = statement;
  if (kind === "code" || !/=[ *$€£]{0,4}\d/.test(text) || ON_PURPOSE.test(text)) return [];
  // Only the emphasis of a result is blanked, since an asterisk elsewhere may multiply.
  const plain = text.replace(/= \*\*(?=[\d$€£])/g, "=   ");
  return wrongSumsIn(plain).map(({ expression, stated, value, ...span }) => ({
    subject: [expression.replaceAll(" ", "")],
    severity: "yellow",
    message: `${expression} is ${Number(value.toFixed(4))}, and not ${stated}`,
    action: `Correct the result or its inputs in ${file.path}`,
    cites: [cite(statement, shift(span, start))],
  }));
}

export const wrongArithmetic = defineCheck({
  id: "wrong-arithmetic",
  kind: "hygiene",
  finds: "A calculation whose written result is wrong by more than rounding.",
  why: "One of its figures was changed and the rest were not, and an agent copies whichever it needs.",
  example: {
    flagged: { "CLAUDE.md": "The pool needs 4 workers × 25 connections = 80 connections." },
    clean: { "CLAUDE.md": "The pool needs 4 workers × 25 connections = 100 connections." },
  },
  run: ({ statements }) => statements.flatMap(faultsIn),
});
