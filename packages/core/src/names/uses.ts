import { memoize } from "../collections.ts";
import { withoutDiagrams } from "../parse/diagrams.ts";
import { documentOf } from "../parse/document.ts";
import { codeSpans, type Words } from "../parse/inline.ts";
import type { Statement } from "../parse/statement.ts";
import type { PileFile } from "../pile/pile.ts";
import { allMatches } from "../text/matches.ts";
import { blank, contains, shift, spanOf } from "../text/span.ts";

/** One occurrence of what may be a name. Its span lies in the file's text. */
export interface Use extends Words {
  statement: Statement;
  /** "token" is `mail-worker`, `MailWorker` or `Mailworker`, and "title" is `Mail Worker`. */
  form: "token" | "title";
  /** It stands between backticks. */
  isQuoted: boolean;
  /** Its capitals are its own, and not those of a heading, a label or the start of a sentence. */
  isProper: boolean;
}

/** Not part of a path, address, flag, variable or call on something else. */
const TOKEN =
  /(?<![\w./\\@$#:<[{=-])[A-Za-z][A-Za-z\d]{0,40}(?:(?:[-_]|::)[A-Za-z\d]{1,40}){0,4}(?![\w/\\=@-]|[.:]+\w)/g;
const TITLE = /(?<![\w./-])(?:[A-Z][A-Za-z\d]{1,30} ){1,5}[A-Z][A-Za-z\d]{1,30}(?![\w/-]|\.\w)/g;
const ADDRESS = /\]\([^)\s]{1,500}\)|\b\w{2,10}:\/\/\S+/g;
/** A rule on naming spells its examples in several ways on purpose. */
const SHOWS_STYLE = /(?:camel|pascal|snake|kebab)[ _-]?case|❌/i;
const NAMING = /\bnaming\b/i;
/** The spelling that follows is named as the wrong one. */
const RULED_OUT = /\b(?:not|never|deprecated|instead of) `?$/i;
const ARTICLE = /^(?:The|An?|Our) /;

/** A plain lower-case word is a word, and one in capitals a constant. */
function isNameLike(token: string): boolean {
  return token.length > 3 && /[a-z]/.test(token) && /[A-Z_:-]/.test(token);
}

/** What has a verb of its own, as in "mail-worker prefers…", is a thing and not an adjective. */
export function isSubject({ statement, start, end }: Use): boolean {
  const [before, after] = [
    statement.text.slice(0, start - statement.start),
    statement.text.slice(end - statement.start),
  ];
  return (
    /^\W*(?:the +)?$/i.test(before) &&
    /^\W* (?:is|has|should|must|(?:use|prefer|run|call|send|handle|need|depend|live|read|write|own|talk)s)\b/.test(
      after,
    )
  );
}

function usesIn(statement: Statement): Use[] {
  const { kind, start } = statement;
  if (kind === "code" || SHOWS_STYLE.test(statement.text) || NAMING.test(statement.headings.at(-1) ?? "")) return [];
  const addresses = /\]\(|:\/\//.test(statement.text) ? allMatches(statement.text, ADDRESS) : [];
  const text = blank(statement.text, addresses.map(spanOf));
  const quoted = codeSpans(text);
  const use = (form: Use["form"], words: string, at: number): Use[] => {
    const span = { start: at, end: at + words.length };
    const quote = quoted.find((code) => contains(code, span));
    // Within a longer piece of code, a name is spelled as that code needs it.
    if (quote && quote.text.replace(/\(\)$/, "") !== words) return [];
    const before = text.slice(Math.max(at - 20, 0), at);
    if (RULED_OUT.test(before)) return [];
    const isProper = kind !== "heading" && /(?:\b[a-z]+,?|\*\*:|:\*\*) $/.test(before);
    return [{ text: words, statement, form, isQuoted: quote !== undefined, isProper, ...shift(span, start) }];
  };
  return [
    ...allMatches(text, TOKEN)
      .filter((match) => isNameLike(match[0]))
      .flatMap(({ 0: token, index }) => use("token", token, index)),
    ...allMatches(text, TITLE).flatMap(({ 0: words, index }) => {
      const title = words.replace(ARTICLE, "");
      const parts = title.split(" ");
      // A longer title may open with a name, as "Mail Worker Retries" does.
      return parts.slice(1).flatMap((_, at) =>
        use("title", parts.slice(0, at + 2).join(" "), index + words.length - title.length).map((one) => ({
          ...one,
          isProper: one.isProper && one.text === title,
        })),
      );
    }),
  ];
}

export const usesOf = memoize((file: PileFile): Use[] => withoutDiagrams(documentOf(file).statements).flatMap(usesIn));

/** Where these words stand whole, in any letter case, outside code blocks, paths and addresses. */
export function usesOfWords(statements: readonly Statement[], names: readonly string[]): Use[] {
  if (names.length === 0) return [];
  const longestFirst = names.toSorted((a, b) => b.length - a.length).map((name) => name.replace(/[^\w\s]/g, "\\$&"));
  const pattern = new RegExp(`(?<![\\w./@-])(?:${longestFirst.join("|")})(?![\\w/-]|\\.\\w)`, "gi");
  return statements.flatMap((statement) =>
    [...(statement.kind === "code" ? [] : statement.text.matchAll(pattern))].map(
      (match): Use => ({
        ...shift(spanOf(match), statement.start),
        text: match[0],
        statement,
        form: match[0].includes(" ") ? "title" : "token",
        isQuoted: statement.text[match.index - 1] === "`",
        isProper: true,
      }),
    ),
  );
}
