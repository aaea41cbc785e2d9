import { isPartlyPlan } from "../../claims/awaited.ts";
import type { PathReference } from "../../claims/claim.ts";
import { wordsAround } from "../../claims/code/statements.ts";
import { commentAbove } from "../../claims/existence.ts";
import { illustratesNaming } from "../../claims/illustrations.ts";
import { isInEssay, readsAsRecord, tellsStory } from "../../claims/records.ts";
import { extensionOf, isFileName, isSourceFile, isTestFile } from "../../claims/references/path-shapes.ts";
import type { Gain, Removal } from "../../git/history.ts";
import { isGeneralAdvice, isMainInstruction, isReadyMade, isRuleFile } from "../../pile/traits.ts";
import type { FileIndex } from "../../tree/file-index.ts";
import { folderOf, nameOf } from "../../tree/paths.ts";
import { type LookUp, missingPart } from "./look-ups.ts";
import { depthOf, tailOf } from "./readings.ts";

// How firmly a place in the text says that a path exists. docs/accuracy.md has the readings behind these classes.

function isBare({ path }: PathReference): boolean {
  return !tailOf(path).includes("/");
}

function isFolder({ path }: PathReference): boolean {
  return !isFileName(path);
}

/** It stands in a sentence, where a link, a diagram, a command or an entry of a list is there to point at it. */
export function isInPassing({ form, isEntry }: PathReference): boolean {
  return (form === "code" || form === "prose") && !isEntry;
}

/** It may mean a namesake of what git saw, or tell of the change, so the age of its line counts. */
export function isLoose(reference: PathReference): boolean {
  const { form } = reference;
  if (isRuleFile(reference.statement.file) && form === "diagram") return true;
  return isInPassing(reference) || (isBare(reference) && (form === "code" || form === "prose"));
}

/** A note, or a folder's diagram, that was begun after a path had gone often lays out what is to be built anew. */
export function mayBeDesign({ form, statement: { file } }: PathReference): boolean {
  return file.role === "instruction" ? form === "diagram" && file.folder !== "" : form !== "link";
}

/** Such a folder is made when there is first something to put into it, and git keeps no empty one. */
const ON_DEMAND =
  /(?:^|\/)(?:[\w-]*docs?|documentation|memory-bank|_*tests?_*|spec|e2e|fixtures|assets|public|static|archive|history|adrs?|reports|examples|scripts)(?:\/|$)/i;

/** An instruction names the files of a memory bank so that the agent will write them. */
function isToBeKept({ path, statement }: PathReference, found = path): boolean {
  return statement.file.role === "instruction" && /(?:^|\/)memory[-_]bank\/./.test(found);
}

/** A test's name or line after its file shows how one test is run. */
function singlesOutTest(reference: PathReference): boolean {
  return isTestFile(reference.path) && reference.form === "argument" && /^(?:::\w|:\d)/.test(wordsAround(reference)[1]);
}

const SHOWS_PATTERN = /^(?:::\w|`(?:, `[^`]{1,100}`){0,10},? (?:etc\b|…|\.{3}))/;

const ONE_TEST = /\b(?:specific|single|individual|one|particular)(?: \w+)? (?:test|file|spec)\b/i;

const STOCK_FOLDER = /^(?:src|lib|bin|tools|scripts?|tests?)$/;

const FAR_BELOW = 4;

type Sign = (reference: PathReference, entry: LookUp, index: FileIndex) => boolean;

/** Where a name that never existed is as often a plan, a sample or another project's as it is a mistake. */
const OFTEN_NO_MISTAKE: Sign[] = [
  // Rules prescribe, and a note draws and lists what is planned just as it does what is there.
  ({ statement: { file }, form }) => !isMainInstruction(file) && !(form === "program" && file.origin === "memory"),
  ({ statement }) => isPartlyPlan(statement.file),
  ({ statement, span }) => illustratesNaming(statement, span),
  (reference, { readings }) => isToBeKept(reference, readings[0]?.path),
  // An address on a site, or a path on some host.
  ({ path, form, isEntry }) => path.startsWith("/") && form !== "diagram" && !(isEntry && !isFileName(path)),
  (reference) =>
    isInPassing(reference) &&
    !extensionOf(reference.path).startsWith("md") &&
    (isBare(reference) || !isSourceFile(reference.path)),
  (reference) => isInPassing(reference) && (isInEssay(reference.statement) || tellsStory(reference.statement)),
  // A folder's guide is often written with the design, before the folder is filled.
  ({ form, statement }) => (form === "code" || form === "prose") && statement.file.folder !== "",
  // A test is more often named as a sample, or as one to write, than by mistake. A command needs it all the same.
  ({ path, form }) => form !== "program" && form !== "argument" && isTestFile(path),
  // So is the one in the recipe for running a single test.
  ({ path, statement }) => isTestFile(path) && ONE_TEST.test(`${statement.text}\n${commentAbove(statement)}`),
  singlesOutTest,
  // A lone `chart.js` may be a library.
  (reference) => reference.form !== "diagram" && isBare(reference) && extensionOf(reference.path) === "js",
  // A folder is made when there is something to put into it. Only the entry of a whole path says that it is there.
  (reference) =>
    isFolder(reference) && (!reference.isEntry || isBare(reference) || reference.statement.file.folder !== ""),
  (reference, { readings }) => isFolder(reference) && ON_DEMAND.test(readings[0]?.path ?? reference.path),
  // A whole part of a project that was never here is in another repository, or still to be built.
  ({ form, path }, { readings: [first] }, index) => {
    const part = missingPart(first?.path ?? "", index);
    const isStrange = form === "program" && !STOCK_FOLDER.test(part) && index.endingIn(nameOf(path)).length === 0;
    return (form === "diagram" || isStrange) && folderOf(part) === "" && !isFileName(part);
  },
  // An open list, and the way to run one test, show a pattern.
  ({ statement, span }) => SHOWS_PATTERN.test(statement.text.slice(span.end - statement.start)),
  // An agent keeps such notes in its own folder, outside the repository.
  ({ path }) => /(?:^|\/)memory\/(?:feedback|project|user|reference)_[^/]+\.md$/.test(path),
  // So is a file that lies many folders below the last one that this project has.
  ({ form }, { readings }, index) =>
    form !== "diagram" && readings.every(({ path }) => depthOf(path) - depthOf(missingPart(path, index)) >= FAR_BELOW),
  // A script with no way to it is mostly the reader's own.
  ({ path, form }) => form === "program" && isSourceFile(path) && !path.includes("/"),
];

export function isOftenNoMistake(entry: LookUp, index: FileIndex): boolean {
  const { reference } = entry;
  if (reference.form === "link") return reference.path.startsWith("/") && isFolder(reference);
  return reference.isUnread === true || OFTEN_NO_MISTAKE.some((holds) => holds(reference, entry, index));
}

/** Every project has files of such names, so a sentence means their kind. */
const STOCK_NAME =
  /^(?:conftest\.py|__init__\.py|mod\.rs|(?:index|main|types|utils|constants|page|layout|route)\.\w+|\.mcp\.json|\.(?:claude|vscode)\/settings\.json)$/;
/** A program fills such a folder again, though git no longer keeps it. */
const FILLED = /(?:^|\/)(?:data|public|uploads|results|reports)$/;

/** Pages pass through such a folder, and git keeps it only while one is in it. */
const QUEUE =
  /(?:^|\/)(?:tickets|tasks|issues|plans|specs|stories|prds|backlog|todos?|work)\/(?:open|todo|pending|active|current|doing|in[-_]?progress|wip|blocked|review|untested|inbox|drafts?|backlog)$/i;

const IS_PLACE =
  /\b(?:(?:go|goes|lives?|reported|written|captures|belongs?|must be)\b[^.`]{0,40} (?:in|to|under)|use) `$/i;

const HOLDS_PAGES = /(?:^|[/_-])(?:docs?|plans?|specs?|reviews?|issues|reports?|tasks|stories)(?:\/|$)/i;

/** And it writes these files again. */
const LOGGED = /(?:^|\/)(?:logs?(?:[-_]\w+)?|[\w.]*[-_]journal)(?:\/[^/]+\.(?:md|log|txt|jsonl?|csv))?$/;

/** A procedure draws the layout of any project, shows what a tool may print, and names the places that it writes to. */
function isPartOfAnyRun(reference: PathReference, { path, renamedTo }: Removal): boolean {
  const { form, statement, span } = reference;
  // A line's number makes it a sample of the report that the procedure writes.
  if (form === "code" && /^:\d/.test(wordsAround(reference)[1])) return true;
  if (form === "diagram" || (!renamedTo && isToBeKept(reference, path))) return true;
  // A line of output opens with a file's name, as a command does.
  if (form === "program" && statement.kind === "code" && span.start === statement.start)
    return !reference.path.startsWith(".");
  if (isFolder(reference) && HOLDS_PAGES.test(reference.path)) return true;
  return !renamedTo && !isSourceFile(path) && !path.endsWith(".md");
}

/** Where a name that git saw go stands for any of its kind, or for what git does not keep. */
function isGeneric({ reference }: LookUp, removal: Removal, index: FileIndex): boolean {
  const { path, renamedTo } = removal;
  const { isExample, form, statement, span, glob } = reference;
  if (isGeneralAdvice(statement.file) || (FILLED.test(path) && !renamedTo && isFolder(reference))) return true;
  if (illustratesNaming(statement, span) || (!renamedTo && (LOGGED.test(path) || singlesOutTest(reference))))
    return true;
  if (QUEUE.test(path) && isFolder(reference) && index.isFolder(folderOf(path))) return true;
  if (statement.file.isProcedure && isPartOfAnyRun(reference, removal)) return true;
  if (form === "diagram") return false;
  // The name over a sample of code is part of the sample.
  if (statement.kind === "code") return isExample === true && form === "code";
  if (!isInPassing(reference) || glob) return false;
  // A skill is often written for any project, and only a rename ties it to this one.
  if (statement.file.isProcedure && isReadyMade(statement.file.path) && !renamedTo) return true;
  // "Specs go in `docs/specs/`" holds while there is none.
  if (!renamedTo && isFolder(reference) && ON_DEMAND.test(path) && IS_PLACE.test(wordsAround(reference)[0]))
    return true;
  const isVague = isExample || (reference.isUnread && isBare(reference) && isFolder(reference));
  if (isVague && !isMainInstruction(statement.file)) return true;
  return !renamedTo && STOCK_NAME.test(reference.path);
}

/** The same, of a name that git saw go. `gain` tells how much of its line is newer than that. */
export function isOftenOfThePast(entry: LookUp, removal: Removal, gain: Gain | undefined, index: FileIndex): boolean {
  const { reference, status } = entry;
  const { isUnread, form, statement } = reference;
  if (form === "link") return false;
  if (readsAsRecord(statement) || isGeneric(entry, removal, index)) return true;
  // The sentences of a progress file mostly tell of work that was done.
  if (isInPassing(reference) && (statement.file.role === "state" || tellsStory(statement))) return true;
  if (gain === "file" && !removal.renamedTo && mayBeDesign(reference)) return true;
  if (!gain || !isLoose(reference)) return false;
  // A folder or a data file that is named once it has gone is made on demand, or lies on some host.
  if (!removal.renamedTo && !isSourceFile(removal.path) && !removal.path.endsWith(".md")) return true;
  return form === "diagram" || isBare(reference) || isUnread === true || gain === "name" || status === "elsewhere";
}
