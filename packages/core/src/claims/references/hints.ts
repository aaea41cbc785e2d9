import { isChart } from "../../parse/diagrams.ts";
import { codeSpans, links, withoutCode } from "../../parse/inline.ts";
import { MAX_STATEMENT_LENGTH, type Statement } from "../../parse/statement.ts";
import { isMainInstruction } from "../../pile/traits.ts";
import { allMatches } from "../../text/matches.ts";
import { blank, shift } from "../../text/span.ts";
import type { PathReference } from "../claim.ts";
import { doubtAbout, hasOnlySoftCue } from "../existence.ts";
import { basesOf } from "./bases.ts";
import { isFileName, isPathLike, isSourceFile } from "./path-shapes.ts";
import { PRODUCT, textPathsOf } from "./text-paths.ts";

// A hint is too faint to be a claim. It counts once git saw that path go, after the line was written.

/** The fixed part of `app/jobs/{queue}/`, and the file of `@docs/tides.md` or `TIDES=tides.toml`. */
const IN_CODE_SPAN = [
  /^(?<path>\w[\w.-]*(?:\/[\w.-]+)+\/)[\w-]*[{<][\w -]+[}>]/,
  /^@\/?(?<path>[\w.-]+(?:\/[\w.-]+)+\.\w+)$/,
  /^[\w-]+=(?<path>[\w./-]+\.\w+)$/,
];
/** A name with no extension that only a tool's file has, and the folder or the build's wrapper that a command opens with. */
const UNMARKED =
  /(?<=`)(?:\.[a-z]{2,20}rules|[A-Z][a-z]{2,12}file)(?=`)|(?<=(?:^|`)cd (?:\.\/)?)[a-z][\w-]{2,60}(?=\/?(?:$|`| &&| +#))|(?<=(?:^|`)\.\/)(?:gradle|mvn)w\b/g;
const FILE_IN_PROSE = /(?<![^\s(*|,])\w[\w-]{2,80}(?:\.[a-z]{1,12}){1,2}(?![\w/-]|\.\w)/g;
/** A slash in prose is mostly "or", unless the words are all of a cell or an item's label. */
const FOLDER_AS_ENTRY = /(?<=^\*{0,2}|\| \*{0,2})[a-z][\w.-]*(?:\/[\w.-]+)+(?=\*{0,2}(?::| \||$))/g;
/** Outside Claude's files, nothing follows such an import but the agent that reads it. */
const MENTIONED = /(?<=(?:^|\s)@)[\w.-]+(?:\/[\w.-]+)+\.\w+/g;
const IN_LABEL = /(?<=["[])\w[\w.-]*(?:\/[\w.-]+)*(?=["\]<])/g;
/** A file with its folder, as a string or an option's value. */
const IN_SAMPLE = /(?<=["'=])(?:\.\/)?\w[\w.-]*(?:\/[\w.-]+)+\.(?:[a-z]{1,5})(?![\w/.])/g;
const AS_LINK_TEXT = /(?<=\[`?)\w[\w.-]*(?:\/[\w.-]+)+\.[a-z]{1,5}(?=`?\]\()/g;

function referenceAt(statement: Statement, path: string, start: number): PathReference {
  const span = shift({ start, end: start + path.length }, statement.start);
  return { type: "path", statement, span, path, form: "code", bases: basesOf(statement) };
}

function hintAt(statement: Statement, path: string, start: number): PathReference[] {
  if (!isPathLike(path) || PRODUCT.test(path) || !(path.includes("/") || isFileName(path))) return [];
  return [referenceAt(statement, path, start)];
}

function unmarkedPathsOf(statement: Statement): PathReference[] {
  const { file, block, start, text } = statement;
  const found = isMainInstruction(file) ? allMatches(text, UNMARKED) : [];
  // After a clone, the folder is the project's own.
  if (found.length === 0 || file.text.slice(block.start, start).includes("git clone")) return [];
  return found.map(({ 0: path, index }) => referenceAt(statement, path, index));
}

function hintsBy(pattern: RegExp, statement: Statement, text: string): PathReference[] {
  return allMatches(text, pattern).flatMap(({ 0: path, index }) => hintAt(statement, path, index));
}

function faintPathsOf(statement: Statement): PathReference[] {
  const { kind, text, block } = statement;
  if (isChart(block)) return hintsBy(IN_LABEL, statement, text);
  // A sample may write a data file as well as read one.
  if (kind === "code") return hintsBy(IN_SAMPLE, statement, text).filter(({ path }) => isSourceFile(path));
  const rest = blank(text, links(text));
  const prose = withoutCode(rest);
  const inCode = codeSpans(rest).flatMap((code) =>
    IN_CODE_SPAN.flatMap((pattern) => {
      const path = pattern.exec(code.text)?.groups?.path;
      return path ? hintAt(statement, path, code.start + code.text.indexOf(path)) : [];
    }),
  );
  const mentioned = /CLAUDE|GEMINI/.test(statement.file.path) ? [] : hintsBy(MENTIONED, statement, prose);
  const entries = kind === "item" || kind === "row" ? hintsBy(FOLDER_AS_ENTRY, statement, prose) : [];
  const shown = hintsBy(AS_LINK_TEXT, statement, text);
  return [...inCode, ...mentioned, ...entries, ...shown, ...hintsBy(FILE_IN_PROSE, statement, prose)];
}

/** "The legacy `src/sonar.ts`" and "Put new probes in `src/probes/`" were true while those were there. */
function softlyDoubtedPathsOf(statement: Statement): PathReference[] {
  if (statement.kind === "code" || !isMainInstruction(statement.file)) return [];
  return textPathsOf(statement).filter(
    ({ path, span }) => (isSourceFile(path) || !isFileName(path)) && hasOnlySoftCue(statement, span),
  );
}

export function hintedPathsOf(statement: Statement): PathReference[] {
  const { text, file } = statement;
  if (text.length > MAX_STATEMENT_LENGTH || file.isProcedure || !/\/|\.[a-z]|cd |file`/.test(text)) return [];
  return [
    ...[...faintPathsOf(statement), ...unmarkedPathsOf(statement)].filter(({ span }) => !doubtAbout(statement, span)),
    ...softlyDoubtedPathsOf(statement),
  ];
}
