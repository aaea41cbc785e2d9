import { allMatches } from "./matches.ts";
/** Of each match, the first group that holds something. */
export function captures(text: string, pattern: RegExp): string[] {
  return allMatches(text, pattern).flatMap((match) => match.slice(1).find(Boolean) ?? []);
}
