import type { PathReference } from "../../claims/claim.ts";
import { wordsAround } from "../../claims/code/statements.ts";
import { isFileName, isStandIn } from "../../claims/references/path-shapes.ts";
import type { LookUp } from "./look-ups.ts";

/** Words that make a name with slashes a route, a branch or another repository's. */
const NOT_OURS =
  /\b(?:GET|POST|PUT|DELETE|[Bb]ranch(?:es|ing)?|prefix(?:es)?|URLs?|bucket|upstream|(?:that|(?:an)?other|sibling|separate|their|its own) (?:repo|project)\w*|(?:another|sibling|separate) \S{1,60} repo(?:sitory)?)\b/;

/** The cues that tell a plan from a fact are English, so they are blind to a sentence in another script. */
const OTHER_SCRIPT = /[^\p{Script=Latin}\P{L}]/u;

/** Prose gives a capital to a file's name that opens a sentence, or stands in a heading: "Setup.py". */
const CAPITALISED = /^[A-Z][a-z_]+\.(?:py|[jt]s|go|rs|rb|sh|exs?|json|toml|ya?ml)$/;

/** "That repo's `sonar.py`" is no namesake of this one's. */
export function isOfOtherRepository(reference: PathReference): boolean {
  const [before, after] = wordsAround(reference);
  return /\b(?:that|(?:an)?other|sibling|upstream) repo(?:sitory)?\b/i.test(before.slice(-40) + after.slice(0, 60));
}

export function mayBeOtherName({ statement, span, path, form, isEntry }: PathReference): boolean {
  if (form !== "code" && form !== "prose") return false;
  if (!isEntry && path.startsWith("/") && /\bserve[sd]\b/i.test(statement.text)) return true;
  if (/^`? repo(?:sitory)?\b/.test(statement.text.slice(span.end - statement.start))) return true;
  return NOT_OURS.test(statement.headings.at(-1) ?? "") || (!isEntry && NOT_OURS.test(statement.text));
}

/** Whether the text plainly means a file or a folder by it, and one that should be there. */
export function isMeantAsPath({ reference }: LookUp): boolean {
  const { path, form, isExample, isEntry, glob, statement } = reference;
  if (isExample || isStandIn(path) || path.includes("[") || glob || /^\/(?:home|Users)\//.test(path)) return false;
  if (form !== "code" && form !== "prose") return true;
  if (mayBeOtherName(reference) || (form === "prose" && CAPITALISED.test(path))) return false;
  if (isEntry) return isFileName(path) || path.endsWith("/") || !path.startsWith("/");
  return (isFileName(path) || path.endsWith("/")) && !OTHER_SCRIPT.test(statement.text);
}
