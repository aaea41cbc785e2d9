import type { Pattern } from "./pattern.ts";

/**
 * All matches of a global expression. `matchAll` copies the expression for each text, which on a sentence costs several
 * times the search, and more the longer the expression is.
 */
export function allMatches(text: string, expression: RegExp | Pattern): RegExpExecArray[] {
  const pattern = expression instanceof RegExp ? expression : expression.for(text);
  if (!pattern.global) throw new TypeError(`${pattern} needs the g flag`);
  const matches: RegExpExecArray[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    if (match[0] === "") {
      // An empty match would be found for ever, and `matchAll` knows how to step past one.
      pattern.lastIndex = 0;
      return [...text.matchAll(pattern)];
    }
    matches.push(match);
  }
  return matches;
}
