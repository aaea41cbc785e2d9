import type { PathReference } from "../../claims/claim.ts";
import { wordsAround } from "../../claims/code/statements.ts";
import { isFileName, isTestFile } from "../../claims/references/path-shapes.ts";
import { isRuleFile } from "../../pile/traits.ts";
import { tailOf } from "./readings.ts";

// How firmly a place in the text says that a path exists. docs/accuracy.md has the readings behind these classes.

export function isBare({ path }: PathReference): boolean {
  return !tailOf(path).includes("/");
}

export function isFolder({ path }: PathReference): boolean {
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
export const ON_DEMAND =
  /(?:^|\/)(?:[\w-]*docs?|documentation|memory-bank|_*tests?_*|spec|e2e|fixtures|assets|public|static|archive|history|adrs?|reports|examples|scripts)(?:\/|$)/i;

/** An instruction names the files of a memory bank so that the agent will write them. */
export function isToBeKept({ path, statement }: PathReference, found = path): boolean {
  return statement.file.role === "instruction" && /(?:^|\/)memory[-_]bank\/./.test(found);
}

/** A test's name or line after its file shows how one test is run. */
export function singlesOutTest(reference: PathReference): boolean {
  return isTestFile(reference.path) && reference.form === "argument" && /^(?:::\w|:\d)/.test(wordsAround(reference)[1]);
}
