import { unique } from "../collections.ts";
import { escapeRegExp } from "../evidence/words/spelling.ts";
import { codeSpans } from "../parse/inline.ts";
import { blank } from "../text/span.ts";
import { listOf, oneLine, shorten } from "../text/wording.ts";
import { proseOf, relicsIn } from "./archaeology.ts";

// A rewrite may change the words, and nothing that an agent would act on.

const FENCE = /^[ \t>]*(`{3,}|~{3,}).*\n([\s\S]*?)^[ \t>]*\1/gm;
const ORDINAL = /^[ \t>]*\d+[.)] /gm;
const RUNNERS = "npm|npx|pnpm|yarn|bun|cargo|git|docker|kubectl|uv|pip|poetry|gradle|mvn|dotnet|terraform";

const LITERALS = [
  /<!--[\s\S]*?-->/g,
  /"[^"\n]{1,200}"/g,
  /(?<![\w@~.:/-])(?!(?:and\/or|e\.g|i\.e)\b)[\w@~.:-]*(?:\/[\w@~.:/?=&#%-]*\w|\w\.[a-z]\w{0,7}\b)/gi,
  /(?<![\w-])--?[a-z][\w-]*/gi,
  /(?<![\w.])\d+(?:[.,]\d+)*\w*/g,
  /\b[A-Z][A-Z\d]*(?:_[A-Z\d]+)+\b/g,
  new RegExp(`\\b(?:(?:${RUNNERS})|(?<=[Rr]un )(?:make|go|just))(?: run)? [a-z][\\w:-]*`, "g"),
];

const NEGATION = /\b(?:never|not|no|none|nor|neither|without|avoid)\b/g;
const FILLER = /^(?:a|an|the|to|be|ever|any|use|using|do|it|you|we|of|in|on|is|are)$/;

/** Code, paths, flags, numbers, quoted words and comments. */
function literalsIn(text: string): string[] {
  const fenced = [...text.matchAll(FENCE)].flatMap(([, , body = ""]) => body.split("\n"));
  const rest = text.replace(FENCE, "").replace(ORDINAL, "");
  const inline = codeSpans(rest).map((span) => span.text);
  const plain = blank(rest, codeSpans(rest));
  const named = LITERALS.flatMap((pattern) => plain.match(pattern) ?? []);
  return unique([...fenced, ...inline, ...named].map(oneLine).filter(Boolean));
}

/** As a whole, so that 30 is not found in 300, nor `test` in `test:unit`. */
function holds(text: string, literal: string): boolean {
  return new RegExp(`(?<![\\w-]|\\w[./])${escapeRegExp(literal)}(?![\\w-]|[.:/]\\w)`).test(
    oneLine(text.replace(ORDINAL, "")),
  );
}

/** Each negation, with the words that follow it in its sentence. */
function negationsIn(text: string): { word: string; denied: string[] }[] {
  const plain = text.toLowerCase().replace(/n['’]t\b|(?<=can)not\b/g, " not");
  return [...plain.matchAll(NEGATION)].map(({ 0: word, index }) => {
    const [rest = ""] = plain.slice(index + word.length, index + 200).split(/[.;!?](?:\s|$)|\n\s*[-*+] /);
    const denied = (rest.match(/[\p{L}\d]+/gu) ?? []).filter((one) => !FILLER.test(one));
    return { word, denied: denied.map((one) => one.slice(0, 4)) };
  });
}

/** A negation survives when another of the same word denies the same thing. */
function lostNegations(before: string, after: string): string[] {
  const left = negationsIn(after);
  return negationsIn(before).flatMap(({ word, denied: [first] }) => {
    const at = left.findIndex((other) => other.word === word && (!first || other.denied.includes(first)));
    if (at === -1) return word;
    left.splice(at, 1);
    return [];
  });
}

/** What `before` holds that an agent would act on, and `after` does not. */
export function lostFrom(before: string, after: string): string[] {
  return [...literalsIn(before).filter((literal) => !holds(after, literal)), ...lostNegations(before, after)];
}

function quoted(items: readonly string[]): string {
  return listOf(unique(items).map((item) => `"${shorten(item, 60)}"`));
}

/** Why the rewrite cannot be accepted, if it cannot. */
export function rewriteFault(before: string, after: string, pinned: readonly string[] = []): string | undefined {
  if (after.trim() === "") return "it is empty";
  const lasting = blank(
    before,
    relicsIn(before)
      .map(({ extent }) => extent)
      .sort((a, b) => a.start - b.start),
  );
  const unpinned = pinned.filter((string) => before.includes(string) && !after.includes(string));
  const lost = [...lostFrom(lasting, after), ...unpinned];
  if (lost.length > 0) return `it loses ${quoted(lost)}`;
  const invented = literalsIn(after).filter((literal) => !oneLine(before).includes(literal));
  if (invented.length > 0) return `it adds ${quoted(invented)}`;
  if (negationsIn(after).length > negationsIn(before).length) return "it adds a negation";
  if (/^#{1,6} /m.test(proseOf(after)) || /^[ \t>]*(?:```|~~~)/m.test(after.replace(FENCE, ""))) {
    return "it adds a heading, or leaves a code block open";
  }
  const relics = relicsIn(after).map(({ start, end }) => after.slice(start, end));
  const kept = relics.filter((relic) => !pinned.some((string) => string.includes(relic)));
  return kept.length > 0 ? `it keeps the archaeology ${quoted(kept)}` : undefined;
}
