import { statSync } from "node:fs";
import { absolutePathOf, codeOf, InputError, type Snapshot } from "@pilecheck/core";
import type { StoredFinding } from "../db/finding-reads.ts";

/** The files of unfixed findings that this audit did not list, and that are gone from the disk. */
export function findDeletedFiles(
  stored: StoredFinding[],
  { report }: Snapshot,
  place: { project: string; home: string },
): Set<string> {
  const listed = new Set(report.files.map(({ path }) => path));
  const files = new Set(stored.flatMap((known) => (known.inProject && known.state !== "fixed" ? known.files : [])));
  const deleted = [...files].filter((file) => !listed.has(file) && isGone(absolutePathOf(file, place)));
  // Asked last: a folder that went away during the audit makes every file look deleted.
  if (isGone(place.project))
    throw new InputError(`The folder ${place.project} is gone. Restore it, or remove the project.`);
  return new Set(deleted);
}

/** A file that we may not look at is not gone. */
function isGone(path: string): boolean {
  try {
    statSync(path);
    return false;
  } catch (error) {
    return codeOf(error) === "ENOENT" || codeOf(error) === "ENOTDIR";
  }
}
