import type { PathReference } from "../../claims/claim.ts";
import { wordsAround } from "../../claims/code/statements.ts";
import { captionsExample, illustratesNaming } from "../../claims/illustrations.ts";
import { readsAsRecord, tellsStory } from "../../claims/records.ts";
import { isSourceFile } from "../../claims/references/path-shapes.ts";
import type { Gain, Removal } from "../../git/history.ts";
import { isGeneralAdvice, isMainInstruction, isReadyMade } from "../../pile/traits.ts";
import type { FileIndex } from "../../tree/file-index.ts";
import { folderOf } from "../../tree/paths.ts";
import type { LookUp } from "./look-ups.ts";
import {
  isBare,
  isFolder,
  isInPassing,
  isLoose,
  isToBeKept,
  mayBeDesign,
  ON_DEMAND,
  singlesOutTest,
} from "./weight.ts";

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
  if (captionsExample(statement)) return true;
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

/** Whether a name that git saw go is as often right as wrong where it stands. `gain` tells how much of its line is newer than that. */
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
