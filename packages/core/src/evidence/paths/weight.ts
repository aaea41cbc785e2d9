import type { PathReference } from "../../claims/claim.ts";
import { extensionOf, isFileName, isSourceFile } from "../../claims/references/path-shapes.ts";
import { isMainInstruction } from "../../pile/traits.ts";
import { tailOf } from "./readings.ts";

// How firmly a place in the text says that a path exists. docs/accuracy.md has the readings behind these classes.

function isBare({ path }: PathReference): boolean {
  return !tailOf(path).includes("/");
}

/** It stands in a sentence, where a link, a diagram, a command or an entry of a list is there to point at it. */
export function isInPassing({ form, isEntry }: PathReference): boolean {
  return (form === "code" || form === "prose") && !isEntry;
}

/** It may mean a namesake of what git saw, or tell of the change, so the age of its line counts. */
export function isLoose(reference: PathReference): boolean {
  return isInPassing(reference) || (isBare(reference) && (reference.form === "code" || reference.form === "prose"));
}

/** An agent's main instructions describe the project, where a rule file or a note more often prescribes or plans. */
function isDescribed(reference: PathReference): boolean {
  const { path, form, isEntry, statement } = reference;
  if (form === "diagram") return statement.file.role === "instruction";
  if (!isMainInstruction(statement.file)) return false;
  return isFileName(path) ? isSourceFile(path) && !isBare(reference) && !path.startsWith("/") : isEntry === true;
}

/** Where a name that never existed is as often a plan, a sample or another project's as it is a mistake. */
const OFTEN_NO_MISTAKE: ((reference: PathReference) => boolean)[] = [
  // An address on a site, or a path on some host.
  ({ path, form }) => path.startsWith("/") && form !== "diagram" && !(form === "link" && isFileName(path)),
  (reference) => isInPassing(reference) && !extensionOf(reference.path).startsWith("md"),
  // A folder says where things are to go, and git keeps no empty one.
  ({ path, form }) => !isFileName(path) && form !== "link",
  // A script with no way to it is mostly the reader's own.
  ({ path, form }) => form === "program" && isSourceFile(path) && !path.includes("/"),
  // A note draws and lists what is planned just as it does what is there.
  ({ form, statement }) => statement.file.role !== "instruction" && form !== "link" && form !== "program",
];

export function isOftenNoMistake(reference: PathReference): boolean {
  if (reference.isUnread) return true;
  return !isDescribed(reference) && OFTEN_NO_MISTAKE.some((holds) => holds(reference));
}

/** The same, of a name that git saw go. `isLate` tells that its line is newer than that. */
export function isOftenOfThePast(reference: PathReference, isLate: boolean): boolean {
  const { isUnread, statement } = reference;
  // The sentences of a progress file mostly tell of work that was done.
  if (statement.file.role === "state" && isInPassing(reference)) return true;
  return isLate && (isBare(reference) || isUnread === true);
}
