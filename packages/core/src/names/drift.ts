import { OTHERS, ROLES } from "../conflicts/values/roles.ts";
import { isAccount } from "../parse/statement.ts";
import type { Variant } from "./clusters.ts";
import { isClipped, partsOf, plainKey } from "./keys.ts";
import { isSubject, type Use } from "./uses.ts";

/** What is known of a name beside its spellings. */
export interface Standing {
  /** It is the name of the project itself. */
  isProject: boolean;
  /** How often the pile has these words, in this letter case, in running text. */
  timesWritten: (words: string) => number;
}

/** `mailWorker` and `mail_worker` are members, `MailWorker` a type, `mail-worker` a slug and "Mail Worker" a title. */
type Shape = "member" | "type" | "slug" | "title";

export function shapeOf([{ text }]: Variant): Shape {
  if (text.includes(" ")) return "title";
  if (/-|::/.test(text)) return "slug";
  return /^[a-z]|_/.test(text) ? "member" : "type";
}

/** English joins these to any word: "auto-save", "production-ready". */
const COMPOUND = /^(?:auto|back|fast|hard|multi|non|pre|real|self)-|-(?:based|free|only|ready|time)$/i;
/** Capitals that stress a word, or that make a plural of a keyword. */
const SHOUTED = /\b[A-Z]{4,} | [A-Z]{4,}\b|^[A-Z]+s$/;
const ALL_CAPITALS = /^[A-Z]{4,}(?: [A-Z]+)+$/;
/** A version after a slug makes it the id of a package. */
const PINNED = /^[\s*(`]{0,6}[>=@~^]+\d/;
/** Products have versions, and classes have none. */
const VERSION = /^\** v?\d+(?:\.[\dx]+)*\b/;

const MAX_COMPARED = 20;

const PRODUCTS = new Set([...ROLES.map(({ tools }) => tools), OTHERS].join().split(/[,=]/).map(plainKey));

function after({ statement, end }: Use): string {
  return statement.text.slice(end - statement.start, end - statement.start + 20);
}

/** The uses in which the writer chose the spelling. Between backticks, the code chose it. */
function bare(variant: Variant): Use[] {
  return variant.filter((use) => !use.isQuoted && !PINNED.test(after(use)));
}

function timesInProse(variant: Variant): number {
  return bare(variant).filter((use) => use.isProper || isSubject(use)).length;
}

function hasVersion(variant: Variant): boolean {
  return variant.some((use) => VERSION.test(after(use)));
}

function isMostlyBare(variant: Variant): boolean {
  return bare(variant).length * 2 > variant.length;
}

/** Prose capitalises, joins and shortens everyday words as it likes. */
function isEveryday(variant: Variant, { timesWritten }: Standing): boolean {
  const [{ text }] = variant;
  if (SHOUTED.test(text) || variant.every(({ statement }) => statement.kind === "heading")) return true;
  if (variant.some((use) => use.isQuoted || isSubject(use))) return false;
  const parts = partsOf(text);
  // A brand slips into lower case now and then, but a word is written so all the time.
  if (parts.length === 1) return timesWritten(text.toLowerCase()) * 4 >= variant.length;
  const couldBeProse = shapeOf(variant) === "title" || shapeOf(variant) === "slug";
  return COMPOUND.test(text) || (couldBeProse && timesWritten(parts.join(" ")) > 0);
}

/** TideTable and Tidetable. No convention tells two things apart by an inner capital. */
export function differInCapitals(a: Variant, b: Variant): boolean {
  return (
    a[0].text.toLowerCase() === b[0].text.toLowerCase() &&
    [a, b].every((variant) => /^[A-Z]/.test(variant[0].text) && shapeOf(variant) !== "slug" && isMostlyBare(variant))
  );
}

/** Tide CSS 4 and TideCSS 4. Unless it is a product, the joined one is likely a class and the other its prose. */
export function isJoinedProduct(a: Variant, b: Variant): boolean {
  return (
    shapeOf(a) === "title" &&
    shapeOf(b) === "type" &&
    isMostlyBare(b) &&
    (PRODUCTS.has(plainKey(b[0].text)) || [a, b].every(hasVersion))
  );
}

function wordsAround({ statement, text }: Use): Set<string> {
  return new Set(
    statement.text
      .replaceAll(text, "")
      .toLowerCase()
      .match(/[a-z]{4,}/g),
  );
}

/** "mail-worker uses lazy loading" and "Prefer lazy loading for MailWorker". */
function isSaidOfBoth(a: Variant, b: Variant): boolean {
  const claims = a.filter(isSubject).slice(0, MAX_COMPARED).map(wordsAround);
  return claims.some((claim) =>
    b.slice(0, MAX_COMPARED).some((use) => {
      const words = wordsAround(use);
      const shared = [...words].filter((word) => claim.has(word)).length;
      return shared >= Math.max(2, claim.size / 2, words.size / 2);
    }),
  );
}

/**
 * Signs that two spellings are used for one another. Each is tried both ways round. Without one they are taken to have
 * jobs of their own, as a product and its package have, or a field and its column.
 */
const SIGNS: ((a: Variant, b: Variant, standing: Standing) => boolean)[] = [
  differInCapitals,
  isJoinedProduct,
  isSaidOfBoth,
  // Each has a verb of its own: "mail-worker prefers…", "MailWorker needs…".
  (a, b) => bare(a).some(isSubject) && b.some(isSubject),
  // A slug with a verb of its own, and a joined name whose version shows that it is no class.
  (a, b) => shapeOf(a) === "slug" && bare(a).some(isSubject) && shapeOf(b) === "type" && hasVersion(b),
  // `AuthSvc` and `auth-service`. A log may have one from before a rename and one from after.
  (a, b) =>
    plainKey(a[0].text) !== plainKey(b[0].text) &&
    isClipped(a[0].text) &&
    shapeOf(a) === "type" &&
    shapeOf(b) !== "title" &&
    [a, b].every((variant) => variant.some(({ statement }) => !isAccount(statement))),
  // Sentences say "with tide-pass" as they say "with Tide Pass". Once may be a package or a command without backticks.
  (a, b) =>
    shapeOf(a) === "slug" &&
    shapeOf(b) === "title" &&
    timesInProse(a) >= (a[0].text.includes("::") ? 1 : 2) &&
    isMostlyBare(a) &&
    timesInProse(b) > 0,
  // The slug, in backticks or not, is what the pile usually calls it, and yet sentences keep using a title.
  (a, b) => shapeOf(a) === "slug" && shapeOf(b) === "title" && a.length >= 2 * b.length && timesInProse(b) > 1,
  // The project goes by its slug where no code asks for it, and by another spelling too.
  (a, b, { isProject }) => isProject && shapeOf(a) === "slug" && isMostlyBare(a) && isMostlyBare(b),
  // Its joined name is no namespace or class where it has a verb of its own.
  (a, b, { isProject }) => isProject && shapeOf(a) === "type" && bare(a).some(isSubject) && isMostlyBare(b),
];

/** A line that has both tells them apart. */
function isOnlyBeside(a: Variant, b: Variant): boolean {
  return a.every(({ statement }) => b.some((use) => use.statement === statement));
}

/** The spellings that are at odds with some other one. */
export function drifting(variants: readonly Variant[], standing: Standing): Variant[] {
  if (variants.length < 2) return [];
  const names = variants.filter((variant) =>
    standing.isProject ? !ALL_CAPITALS.test(variant[0].text) : !isEveryday(variant, standing),
  );
  const areAtOdds = (a: Variant, b: Variant): boolean =>
    a !== b &&
    SIGNS.some((shows) => shows(a, b, standing) || shows(b, a, standing)) &&
    !isOnlyBeside(a, b) &&
    !isOnlyBeside(b, a);
  return names.filter((a) => names.some((b) => areAtOdds(a, b)));
}
