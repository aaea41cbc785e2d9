import type { Variant } from "./clusters.ts";
import { partsOf, plainKey } from "./keys.ts";
import { isSubject, type Use } from "./uses.ts";

/** Whether a name, given by its parts, is also written as plain words in lower case. */
export type IsPhrase = (parts: readonly string[]) => boolean;

/** `mailWorker` and `mail_worker` are members, `MailWorker` a type, `mail-worker` a slug and "Mail Worker" a title. */
type Shape = "member" | "type" | "slug" | "title";

export function shapeOf([{ text }]: Variant): Shape {
  if (text.includes(" ")) return "title";
  if (text.includes("-")) return "slug";
  return /^[a-z]|_/.test(text) ? "member" : "type";
}

const STORAGE = /\b(?:tables?|columns?|index(?:es|ed)?|migrations?|database|schema|sql|json)\b/i;
const PACKAGING = /\b(?:dependenc\w+|librar(?:y|ies)|install\w*|requirements|packages)\b/i;
/** English joins these to any word: "auto-save", "production-ready". */
const COMPOUND = /^(?:auto|back|fast|hard|multi|non|pre|real|self)-|-(?:based|free|only|ready|time)$/i;
/** Capitals that stress a word, or that make a plural of a keyword. */
const SHOUTED = /\b[A-Z]{4,} | [A-Z]{4,}\b|^[A-Z]+s$/;

function standsBy(cue: RegExp, variant: Variant): boolean {
  return variant.some(({ statement: { text, headings, lead } }) =>
    [text, headings.at(-1) ?? "", lead?.text ?? ""].some((words) => cue.test(words)),
  );
}

function isPinned({ statement, end }: Use): boolean {
  return /^[>=@~^]+\d/.test(statement.text.slice(end - statement.start));
}

/** It is set off as code or has a verb of its own, so it is meant as the name and not as a description. */
function isMeant(variant: Variant): boolean {
  return variant.some((use) => use.isQuoted || isSubject(use));
}

/** Prose capitalises, joins and shortens everyday words as it likes. */
function isEveryday(variant: Variant, isPhrase: IsPhrase): boolean {
  const [{ text }] = variant;
  if (SHOUTED.test(text) || variant.every(({ statement }) => statement.kind === "heading")) return true;
  if (isMeant(variant)) return false;
  const parts = partsOf(text);
  const couldBeProse = shapeOf(variant) === "title" || shapeOf(variant) === "slug" || parts.length === 1;
  return COMPOUND.test(text) || (couldBeProse && isPhrase(parts));
}

/** Reasons why two spellings may both be right. Each is tried both ways round. */
const CONVENTIONS: ((a: Variant, b: Variant) => boolean)[] = [
  // A line that has both tells them apart.
  (a, b) => a.every(({ statement }) => b.some((use) => use.statement === statement)),
  // A field and the words for what it holds: `requestId` and Request ID.
  (a, b) => shapeOf(a) === "member" && shapeOf(b) === "title" && ![a, b].every((uses) => uses.some(isSubject)),
  (a, b) => shapeOf(a) === "member" && shapeOf(b) === "slug" && !b.some(isSubject),
  // An instance and its class.
  (a, b) => /^[a-z][^_-]*$/.test(a[0].text) && shapeOf(b) === "type" && !a.some(isSubject),
  // A column or a module, and the field or class that stands for it.
  (a, b) =>
    a[0].text.includes("_") && /[a-z][A-Z]/.test(b[0].text) && (!isMeant(a) || !isMeant(b) || standsBy(STORAGE, a)),
  // A product and its package or command: React Native and `react-native`.
  (a, b) =>
    shapeOf(a) === "slug" &&
    shapeOf(b) === "title" &&
    !b.some(isSubject) &&
    (a.some(isPinned) || (a.every(({ isQuoted }) => isQuoted) && (a.length < 3 || standsBy(PACKAGING, a)))),
  // A title and its short form: Realtime Database and Realtime DB.
  (a, b) => shapeOf(a) === "title" && shapeOf(b) === "title" && plainKey(a[0].text) !== plainKey(b[0].text),
];

/** The spellings that are at odds with some other one. */
export function drifting(variants: readonly Variant[], isPhrase: IsPhrase): Variant[] {
  if (variants.length < 2) return [];
  const names = variants.filter((variant) => !isEveryday(variant, isPhrase));
  const areAtOdds = (a: Variant, b: Variant): boolean =>
    a !== b && !CONVENTIONS.some((allows) => allows(a, b) || allows(b, a));
  return names.filter((a) => names.some((b) => areAtOdds(a, b)));
}
