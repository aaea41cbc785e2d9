import picomatch from "picomatch";
import { memoize } from "../collections.ts";
import { withSlashes } from "../tree/paths.ts";
import type { Place } from "./places.ts";

export type Matcher = (path: string) => boolean;

export const placeMatcher = memoize((place: Place): Matcher => picomatch(place.glob, { dot: true }));

/** For globs that a person wrote: they may use backslashes, and a folder stands for all that it holds. */
export function globMatcher(globs: readonly string[]): Matcher {
  const cleaned = globs.map((glob) => withSlashes(glob).replace(/^\.\/|\/$/g, "")).filter(Boolean);
  const matches = picomatch([...cleaned, ...cleaned.map((glob) => `${glob}/**`)], { dot: true });
  return (path) => path !== "" && matches(path);
}

/** The part of a glob above its first wildcard, which is all of it when it has none. */
export function fixedPart(glob: string): string {
  return glob.replace(/(?:^|\/)[^/]*[*?{[].*/, "");
}
