import { allMatches } from "../text/matches.ts";
import { type Span, spanOf } from "../text/span.ts";

/** A calculation that is written out with its result. */
export interface Sum extends Span {
  expression: string;
  stated: string;
  value: number;
}

const NUMBER = String.raw`[$€£]?(?:\d{1,3}(?:,\d{3}){1,4}|\d{1,12})(?:\.\d{1,8})?`;
const LABEL = "(?:m?s|[mhd]|min|[kmgt]b)?(?: (?!x )[a-z]{2,20}(?:/[a-z]{1,10})?){0,2}";
const TERM = String.raw`\(?${NUMBER}${LABEL}\)?`;
const OPERATOR = "(?: ?[+*×÷/] ?| [-−x] )";
const EQUATION = new RegExp(
  String.raw`(?<![\w.,^%)$€£-]|[\d)%] ?[-+*×÷/x^−] ?|\w ?[+*×÷/^] ?|\w [-−x] )(${TERM}(?:${OPERATOR}${TERM}){1,12}) ?= {0,3}(${NUMBER})(?![\d^+]|[.,:]\d| ?[-+*×÷/x−] ?[\d($])( ?%| [a-z]+|(?:m?s|[mhd]|min|[kmgt]b)\b|(?![a-z]))`,
  "gi",
);
const TOKEN = /\d[\d,.]*|[-−+*×÷()]|\/(?![a-z])|(?<= )x(?= )/gi;
/** Between these a result may be converted, and beside these it is scaled. */
const UNIT =
  /(?<![a-z])(?:ms|s|d|secs?|seconds?|mins?|minutes?|h|hrs?|hours?|days?|weeks?|months?|years?|bits?|bytes?|[kmgt]i?b|cents?|[kcm]?m|k?g|thousand|million|billion|dozen|percent|mod|modulo)\b/gi;

function numberOf(written: string): number {
  return Number(written.replace(/[^\d.]/g, ""));
}

/** By recursive descent. NaN when the brackets do not match. */
function evaluate(tokens: string[]): number {
  function factor(): number {
    const token = tokens.shift() ?? "";
    if (token !== "(") return /^\d/.test(token) ? numberOf(token) : Number.NaN;
    const value = total();
    return tokens.shift() === ")" ? value : Number.NaN;
  }
  function product(): number {
    let value = factor();
    while (/^[*×x÷/]$/i.test(tokens[0] ?? ""))
      value = /[÷/]/.test(tokens.shift() ?? "") ? value / factor() : value * factor();
    return value;
  }
  function total(): number {
    let value = product();
    while (/^[-−+]$/.test(tokens[0] ?? "")) value = tokens.shift() === "+" ? value + product() : value - product();
    return value;
  }
  const value = total();
  return tokens.length === 0 ? value : Number.NaN;
}

/** A result may be cut or rounded at its last digit, or at its last that is not zero if that changes little. */
function fits(value: number, stated: string): boolean {
  const error = Math.abs(value - numberOf(stated));
  const decimals = /\.(\d+)$/.exec(stated)?.[1]?.length ?? 0;
  const zeros = decimals > 0 ? 0 : (/0*$/.exec(stated.replaceAll(",", ""))?.[0].length ?? 0);
  return error < 10 ** -decimals * 0.999 || (error <= 10 ** zeros / 2 && error < value * 0.01);
}

function mayConvert(expression: string, suffix: string): boolean {
  const unitsOf = (text: string): string[] =>
    (text.match(UNIT) ?? []).map((unit) => unit.toLowerCase().replace(/(?<=..)s$/, ""));
  const [given, [result]] = [unitsOf(expression), unitsOf(suffix)];
  if (/illion|thousand|dozen|percent|mod/i.test(expression + suffix)) return true;
  return new Set(given).size > 1 || (result !== undefined && result !== given[0]);
}

export function wrongSumsIn(text: string): Sum[] {
  return allMatches(text, EQUATION).flatMap((match): Sum[] => {
    const [, written = "", stated = "", suffix = ""] = match;
    // A bracket that is still open is the sentence's.
    const expression = written.includes(")") ? written : written.replace(/^\(/, "");
    const isShare = suffix.endsWith("%");
    // "1/2 = 3" may as well be a date, or a pair of options.
    if (mayConvert(expression, suffix) || (/^[\d/]+$/.test(expression) && !isShare)) return [];
    const value = evaluate(expression.match(TOKEN) ?? []);
    const readings = isShare ? [value * (/\b100\b/.test(expression.slice(1)) && value > 1 ? 1 : 100), value] : [value];
    if (!Number.isFinite(value) || readings.some((reading) => fits(reading, stated))) return [];
    const { start, end } = spanOf(match);
    return [
      {
        start: start + written.length - expression.length,
        end: end - suffix.length,
        expression,
        stated,
        value: readings[0] ?? value,
      },
    ];
  });
}
