import picomatch from "picomatch";
import { memoize } from "../collections.ts";
import { InputError } from "../errors.ts";
import { withSlashes } from "../tree/paths.ts";
import type { Place } from "./place.ts";

export type Matcher = (path: string) => boolean;

/** Each further wildcard within one name multiplies the time that a failing match takes. */
const TOO_INTRICATE = /\*[^/*]+\*[^/*]+\*[^/*]+\*|(?:\*\*\/[^*]+){5}|[+*]\(/;

function isIntricate(glob: string): boolean {
  return glob.length > 500 || TOO_INTRICATE.test(glob);
}

/** For a glob that the project may have written. Undefined if it cannot be matched, or not in good time. */
export function safeMatcher(glob: string): Matcher | undefined {
  if (isIntricate(glob)) return undefined;
  try {
    const matches = picomatch(glob, { dot: true });
    return (path) => matches(path);
  } catch {
    return undefined;
  }
}

export const placeMatcher = memoize((place: Place): Matcher => safeMatcher(place.glob) ?? (() => false));

/** For globs that a person wrote: they may use backslashes and either form of an accent, and a folder stands for all that it holds. */
export function globMatcher(globs: readonly string[]): Matcher {
  const cleaned = globs
    .map((glob) =>
      withSlashes(glob)
        .normalize()
        .replace(/^\.\/|\/$/g, ""),
    )
    .filter(Boolean);
  const intricate = cleaned.find(isIntricate);
  if (intricate)
    throw new InputError(
      `The glob ${intricate.slice(0, 80)} is too intricate to match in good time. Simplify it in the configuration.`,
    );
  if (cleaned.length === 0) return () => false;
  const matches = picomatch([...cleaned, ...cleaned.map((glob) => `${glob}/**`)], { dot: true });
  return (path) => path !== "" && matches(path.normalize());
}

/** The part of a glob above its first wildcard, which is all of it when it has none. */
export function fixedPart(glob: string): string {
  return glob.replace(/(?:^|\/)[^/]*[*?{[].*/, "");
}
