import { isChart } from "../../parse/diagrams.ts";
import { codeSpans, links, withoutCode } from "../../parse/inline.ts";
import { MAX_STATEMENT_LENGTH, type Statement } from "../../parse/statement.ts";
import { isMainInstruction } from "../../pile/traits.ts";
import { allMatches } from "../../text/matches.ts";
import { blank, shift } from "../../text/span.ts";
import type { PathReference, Reference } from "../claim.ts";
import { doubtAbout, hasOnlySoftCue } from "../existence.ts";
import { basesOf } from "./bases.ts";
import { isFileName, isPathLike, isSourceFile } from "./path-shapes.ts";
import { followsClone } from "./shell.ts";
import { PRODUCT, textPathsOf } from "./text-paths.ts";

// A hint is too faint to be a claim. It counts once git saw that path go, after the line was written.

/** The fixed part of `app/jobs/{queue}/`, and the file of `@docs/tides.md` or `TIDES=tides.toml`. */
const IN_CODE_SPAN = [
  /^(?<path>\w[\w.-]*(?:\/[\w.-]+)+\/)[\w-]*[{<][\w -]+[}>]/,
  /^@\/?(?<path>[\w.-]+(?:\/[\w.-]+)+\.\w+)$/,
  /^[\w-]+=(?<path>[\w./-]+\.\w+)$/,
];
/** Only a tool's file has such a name without an extension. */
const TOOLS_FILE = /(?<=`)(?:\.[a-z]{2,20}rules|[A-Z][a-z]{2,12}file)(?=`)/g;
/** Unlike other programs with no extension, these are committed and not built. */
const BUILD_WRAPPER = /^\.\/(?:gradle|mvn)w$/;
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

function toolFilesOf(statement: Statement): PathReference[] {
  const found = isMainInstruction(statement.file) ? allMatches(statement.text, TOOLS_FILE) : [];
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
  if (text.length > MAX_STATEMENT_LENGTH || file.isProcedure || !/\/|\.[a-z]|file`/.test(text)) return [];
  return [
    ...[...faintPathsOf(statement), ...toolFilesOf(statement)].filter(({ span }) => !doubtAbout(statement, span)),
    ...softlyDoubtedPathsOf(statement),
  ];
}

/** The folder of a `cd`, or a build's wrapper, which as a claim is passed over for something that may yet be made. */
export function hintInCommand(reference: Reference): PathReference[] {
  if (reference.type !== "path" || !reference.isExample) return [];
  const { path, form, statement, span } = reference;
  const isFolder = form === "argument" && /^[\w-]+$/.test(path) && !followsClone(statement);
  const isHint = (isFolder || BUILD_WRAPPER.test(path)) && isMainInstruction(statement.file);
  return isHint && !doubtAbout(statement, span) ? [{ ...reference, form: "code", isExample: false }] : [];
}
