import { memoize } from "../../collections.ts";
import { codeSpans, type Link, links, type Words, withoutCode, wordsOf } from "../../parse/inline.ts";
import type { Statement } from "../../parse/statement.ts";
import { allMatches } from "../../text/matches.ts";
import { Pattern } from "../../text/pattern.ts";
import { blank, shift } from "../../text/span.ts";
import type { PathReference } from "../claim.ts";
import { basesOf } from "./bases.ts";
import { isFileName, isPathLike, pathsIn, withoutLocator } from "./path-shapes.ts";

const PROSE_WORD = new Pattern(
  String.raw`(?<![^\s("'*|])[\p{L}\p{N}_./][\p{L}\p{M}\p{N}_./\\-]{2,300}(?![\p{L}\p{M}\p{N}_./\\<{[$-]|\*[^*\s:]|(?<=/)\*\*\p{L})`,
  "gu",
);
const SLASH_OR_EXTENSION = /[/\\]|\.\w/;
export const PRODUCT = /^\p{Lu}\w*\.js$|\.js\/|\/(?:Node|Next|Vue|Nuxt|Express|Three)\.js$/u;
/** No product or member is spelled like these, as many are like `chart.js` or `ctx.go`. */
const SOURCE_NAME = /^\w[\w.-]{2,}\.(?:tsx?|jsx|py|rb|java|kt|swift|php|vue|svelte|exs?|scala|dart)$/;
const SCRIPT = /^\.\/.*\.(?:sh|bash|ps1|bat|py)$/;
const LABEL = /^\*\*[^*`]{1,40}(?:\*\*:|:\*\*) `$/;
const CAPTION = /^(?:\/\/|#|--) *(?:File: *)?(\S+\/\S+)$/d;

/** A link's target without its fragment, as the file system would spell it. */
export function decodeTarget(target: string): string {
  try {
    return decodeURI(target).normalize();
  } catch {
    return target.normalize();
  }
}

function opensEntry({ kind, text, start, cells, block, file }: Statement, at: number): boolean {
  const from = kind === "row" ? (cells?.findLast((cell) => cell.start - start <= at)?.start ?? start) - start : 0;
  const isFirst =
    kind === "row" || (kind === "item" && !/\p{L}{2}/u.test(file.text.slice(block.start, start).slice(-200)));
  return (
    isFirst &&
    /^[^\p{L}\p{N}]*$/u.test(
      text
        .slice(from, at)
        .slice(-200)
        .replace(/`[^`]+`[,/ ]+/g, ""),
    )
  );
}

export function linkPath(statement: Statement, { target, start }: Pick<Link, "target" | "start">): PathReference[] {
  // Cursor writes its links with a scheme of its own, from the project's root.
  const [, scheme = "", written = ""] = /^(mdc:)?([^#?]*)/.exec(target.text) ?? [];
  const path = decodeTarget(withoutLocator(written)).replaceAll("\\", "/");
  if (!isPathLike(path.replaceAll(" ", "_")) || !(isFileName(path) || path.includes("/"))) return [];
  const { length } = withoutLocator(written);
  const spanAt = (at: number): PathReference["span"] => shift({ start: at, end: at + length }, statement.start);
  const label = /^\[[`*]*/.exec(statement.text.slice(start, start + 5))?.[0].length ?? 1;
  // The text often leaves out the way up to the project's root.
  const echo = [written, written.replace(/^(?:\.{0,2}\/)+/, "")].find((text) =>
    statement.text.startsWith(text, start + label),
  );
  const span = spanAt(target.start + scheme.length);
  return [
    {
      type: "path",
      statement,
      span,
      path,
      form: "link",
      bases: [],
      label: echo ? shift({ start: 0, end: withoutLocator(echo).length }, statement.start + start + label) : undefined,
    },
  ];
}

function namedPaths(statement: Statement, { text, start }: Words, form: "code" | "prose"): PathReference[] {
  const written = form === "code" ? withoutLocator(text) : text.replace(/\.+$/, "");
  if (!/[./\\]|file$/.test(written)) return [];
  const span = shift({ start, end: start + written.length }, statement.start);
  return pathsIn(written).flatMap(({ path, glob }): PathReference[] => {
    const hasSlash = path.includes("/");
    if (!hasSlash && !isFileName(path)) return [];
    const isLabelled =
      statement.kind === "item" &&
      LABEL.test(statement.text.slice(0, start)) &&
      (isFileName(path) || path.endsWith("/"));
    const isEntry = isLabelled || opensEntry(statement, start);
    // Prose has too many slashes and dots of its own ("plan/apply", "Node.js") for every such word to count.
    const isPlain =
      (isFileName(path) || path.endsWith("/")) &&
      (hasSlash || isEntry || SOURCE_NAME.test(path)) &&
      !PRODUCT.test(path);
    // In "toast/`log`" the slash means "or".
    if (form === "prose" && (!isPlain || statement.text[start + text.length] === "`")) return [];
    const bases = basesOf(statement).filter((base) => base !== path);
    return [{ type: "path", statement, span, path, glob, form: SCRIPT.test(path) ? "program" : form, bases, isEntry }];
  });
}

/** The paths in a statement's links, code spans and prose. */
export const textPathsOf = memoize((statement: Statement): readonly PathReference[] => {
  const { text } = statement;
  if (!/[/\\`]|\.\w/.test(text)) return [];
  const linked = links(text);
  const rest = blank(text, linked);
  const outside = withoutCode(rest);
  const candidates = SLASH_OR_EXTENSION.test(outside) ? allMatches(outside, PROSE_WORD) : [];
  const prose = candidates.filter(([word]) => SLASH_OR_EXTENSION.test(word));
  return [
    ...linked.flatMap((link) => linkPath(statement, link)),
    ...codeSpans(rest).flatMap((words) => namedPaths(statement, words, "code")),
    ...prose.flatMap(({ 0: word, index }) =>
      namedPaths(statement, { text: word, start: index, end: index + word.length }, "prose"),
    ),
  ];
});

/** The comment that opens a code sample with the name of its file. */
export function captionPathsOf([statement]: readonly Statement[]): PathReference[] {
  const match = statement && CAPTION.exec(statement.text);
  const words = match && wordsOf(match, 1);
  if (!statement || !words || !isFileName(words.text)) return [];
  return namedPaths(statement, words, "code").map((reference) => ({ ...reference, isExample: true }));
}
