import { isPartlyPlan } from "../../claims/awaited.ts";
import type { PathReference } from "../../claims/claim.ts";
import { commentAbove } from "../../claims/existence.ts";
import { captionsExample, illustratesNaming } from "../../claims/illustrations.ts";
import { isInEssay, tellsStory } from "../../claims/records.ts";
import { extensionOf, isFileName, isSourceFile, isTestFile } from "../../claims/references/path-shapes.ts";
import { isMainInstruction } from "../../pile/traits.ts";
import type { FileIndex } from "../../tree/file-index.ts";
import { folderOf, nameOf } from "../../tree/paths.ts";
import { type LookUp, missingPart } from "./look-ups.ts";
import { depthOf } from "./readings.ts";
import { isBare, isFolder, isInPassing, isToBeKept, ON_DEMAND, singlesOutTest } from "./weight.ts";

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
  ({ statement, span }) => illustratesNaming(statement, span) || captionsExample(statement),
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
