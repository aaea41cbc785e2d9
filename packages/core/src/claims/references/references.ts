import { groupBy } from "../../collections.ts";
import { isChart } from "../../parse/diagrams.ts";
import { isAccount, MAX_STATEMENT_LENGTH, type Statement } from "../../parse/statement.ts";
import { isWithin } from "../../tree/paths.ts";
import type { PathReference, Reference } from "../claim.ts";
import { cueAbout, isMarkedAsPlanned, isUnread } from "../existence.ts";
import { chartLinksOf } from "./charts.ts";
import { commandPathsOf } from "./command-paths.ts";
import { diagramPathsOf, isDiagram } from "./diagrams.ts";
import { definedLinksOf } from "./link-definitions.ts";
import { isSourceFile } from "./path-shapes.ts";
import { editorTasksOf, scriptsOf } from "./scripts.ts";
import { commandsOf } from "./shell.ts";
import { captionPathsOf, textPathsOf } from "./text-paths.ts";

/** Prose names a path or a command only with one of these. */
const MAY_NAME = /[/\\`]|\.\w| run /;

const WORKING_FILE = /\.(?:md|txt|jsonl?|csv)$/;

const MAY_BE_ABSENT = /exist|available|present|defined|provided|equivalent|similar|applicable/i;

function namedInBlock(statements: readonly Statement[]): Reference[] {
  const isCode = statements[0]?.kind === "code";
  if (statements[0] && isChart(statements[0].block)) return statements.flatMap(chartLinksOf);
  if (isCode && isDiagram(statements)) return diagramPathsOf(statements);
  if (!isCode && !statements.some(({ text }) => MAY_NAME.test(text))) return [];
  const commands = commandsOf(statements);
  return [
    ...commandPathsOf(commands),
    ...commands.flatMap(scriptsOf),
    ...(isCode
      ? captionPathsOf(statements)
      : [...statements.flatMap(textPathsOf), ...statements.flatMap(editorTasksOf)]),
  ];
}

function ifTakenToExist(reference: Reference): Reference[] {
  const { statement, span } = reference;
  // In "Generate the types with X" it is the types that are made, and X is what runs.
  const isRun = reference.type === "script" || reference.form === "program";
  const doubt = cueAbout(statement, span, isRun ? "made" : undefined);
  // "Create the schema in X" more often names a file that is there, which git can tell as it can of an example.
  const isAddedTo =
    doubt === "made" &&
    reference.type === "path" &&
    isSourceFile(reference.path) &&
    / in \W*$/.test(statement.text.slice(0, span.start - statement.start).slice(-8));
  // "If the build fails, run X" makes the running optional, and not X.
  const isOnCondition = doubt === "optional" && isRun && !MAY_BE_ABSENT.test(statement.text);
  if (doubt === "example" || isAddedTo || isOnCondition) return [{ ...reference, isExample: true }];
  // Whatever else is said around it, a link to another page is there to be followed.
  const isPageLink = reference.type === "path" && reference.form === "link" && reference.path.endsWith(".md");
  return !doubt || (isPageLink && doubt !== "optional" && !isAccount(statement)) ? [reference] : [];
}

/** A command is there to be run and a link to be followed, in any language. */
function withLanguage(reference: Reference): Reference {
  if (reference.type !== "path" || (reference.form !== "code" && reference.form !== "prose")) return reference;
  return !reference.isEntry && isUnread(reference.statement, reference.span)
    ? { ...reference, isUnread: true }
    : reference;
}

/** A working file that one line has the agent or a program write need not be there for the lines that then use it. */
function isMadeThere(reference: Reference): reference is PathReference {
  if (reference.type !== "path" || !WORKING_FILE.test(reference.path)) return false;
  const doubt = cueAbout(reference.statement, reference.span);
  return doubt === "made" || doubt === "planned";
}

function withPlannedPart(reference: Reference, planned: readonly string[]): Reference {
  if (reference.type !== "path") return reference;
  const plannedPart = planned.find((part) => reference.path === part || isWithin(part, reference.path));
  return plannedPart ? { ...reference, plannedPart } : reference;
}

/** The paths and commands that a file's statements take to exist now. */
export function referencesIn(statements: readonly Statement[]): Reference[] {
  const readable = statements.filter(({ text }) => text.length <= MAX_STATEMENT_LENGTH);
  const blocks = [...groupBy(readable, ({ block }) => block).values()];
  const named = [...blocks.flatMap(namedInBlock), ...definedLinksOf(readable)];
  const planned = named.flatMap((one) =>
    one.type === "path" && !one.glob && isMarkedAsPlanned(one.statement, one.span) ? one.path.replace(/\/$/, "") : [],
  );
  const made = new Set(named.filter(isMadeThere).map(({ path }) => path));
  const lasting = named.filter((one) => one.type !== "path" || one.form === "link" || !made.has(one.path));
  return lasting.flatMap(ifTakenToExist).map((reference) => withLanguage(withPlannedPart(reference, planned)));
}
