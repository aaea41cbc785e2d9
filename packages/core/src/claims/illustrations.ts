import { memoize } from "../collections.ts";
import { codeSpans } from "../parse/inline.ts";
import type { Statement } from "../parse/statement.ts";
import { contains, type Span, shift } from "../text/span.ts";

/** A cue further away than this is about something else. */
const REACH = 240;

/** A rule on letter case, up to the names that show it at work. */
const CASE_RULE =
  /\b(?:(?:pascal|camel|kebab|snake|upper|lower)[-_ ]?case|all caps)(?: nam(?:ing|es))? (?:in|for) [^;]{1,80}[:(][^;]*$/i;

/** "Named by feature (`cart_test.rs`)" */
const NAMED_BY = /\bnamed (?:by|after|for) [^;()]{1,60}\([^;()]*$/i;

/** The same in Korean, Japanese and Chinese, where the bracket follows at once. */
const CASE_RULE_ABROAD =
  /(?:(?:케밥|카멜|파스칼|스네이크) ?케이스|(?:ケバブ|キャメル|パスカル|スネーク)ケース|驼峰|命名法)[^;(（]{0,10}[(（][^;)）]*$/;

const MAPS_TO = /^` *(?:→|->|=>|↔|becomes|maps to) *`$/;
const TEST_AFFIX = /^test_|[._-](?:test|spec)$|Tests?$/g;

function lastName(written: string): string {
  return written.split(/[/\\]/).at(-1) ?? "";
}

function stemOf(written: string): string {
  const stem = lastName(written).replace(/\.\w+$/, "");
  return stem.replace(TEST_AFFIX, "").replace(/[_-]/g, "").toLowerCase();
}

/** A file that is moved or renamed stays of its kind. */
function kindOf(written: string): "symbol" | "test" | "file" {
  const name = lastName(written);
  if (!name.includes(".")) return "symbol";
  return name.replace(/\.\w+$/, "").search(TEST_AFFIX) === -1 ? "file" : "test";
}

/** Once for a statement, since each of its names asks. */
const mappedSpansOf = memoize(({ text }: Statement) => (/→|>|↔|becomes|maps to/.test(text) ? codeSpans(text) : []));

/** "`cart.py` → `test_cart.py`" and "`tide-chart.tsx` → `TideChart`" show how one name follows from another. */
function showsMapping(statement: Statement, span: Span): boolean {
  const { text, start } = statement;
  const spans = mappedSpansOf(statement);
  const at = spans.findIndex((code) => contains(code, shift(span, -start)));
  return [at - 1, at].some((first) => {
    const [from, to] = [spans[first], spans[first + 1]];
    if (at === -1 || !from || !to || !MAPS_TO.test(text.slice(from.end, to.start))) return false;
    return stemOf(from.text) !== "" && stemOf(from.text) === stemOf(to.text) && kindOf(from.text) !== kindOf(to.text);
  });
}

const ANNOUNCES_EXAMPLE = /\b(?:example|sample)\b[^\n]{0,60}:\s*$/i;

/** A file's name that stands alone between "An example of a schema:" and the sample's code. */
export function captionsExample({ file, text, block }: Statement): boolean {
  if (!/^`[^`]+`$/.test(text) || !/^\s*```/.test(file.text.slice(block.end, block.end + REACH))) return false;
  return ANNOUNCES_EXAMPLE.test(file.text.slice(Math.max(block.start - REACH, 0), block.start));
}

/** Whether the name only shows a rule of naming at work: "PascalCase for components (`Basket.vue`)". */
export function illustratesNaming(statement: Statement, span: Span): boolean {
  const start = span.start - statement.start;
  const before = statement.text.slice(Math.max(start - REACH, 0), start);
  return [CASE_RULE, NAMED_BY, CASE_RULE_ABROAD].some((rule) => rule.test(before)) || showsMapping(statement, span);
}
