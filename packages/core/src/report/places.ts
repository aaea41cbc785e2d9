import { isAbsolute } from "node:path";
import { UNCOMMITTED } from "../git/history.ts";
import { plural } from "../text/wording.ts";
import { joinPath } from "../tree/paths.ts";
import type { Finding, Receipt, Report } from "./types.ts";

export function placeOf(receipt: Receipt): string {
  if (receipt.source === "git" && receipt.commit === UNCOMMITTED) return "git (not committed)";
  if (receipt.source === "git") return `git ${receipt.commit.slice(0, 7)}${receipt.date ? ` (${receipt.date})` : ""}`;
  return receipt.line ? `${receipt.file}:${receipt.line}` : receipt.file;
}

/** A report's path from the top of the repository, in which the project is `folder`. None for a file outside it. */
export function repositoryPath(file: string, folder: string): string | undefined {
  return file.startsWith("~/") || isAbsolute(file) ? undefined : joinPath(folder, file);
}

/** All that a finding says but its quotes. */
export function sentencesOf({ message, cause, action }: Finding): string[] {
  return [message, ...(cause ? [`Cause: ${cause}`] : []), action];
}

export function sinceLine({ base, earlierFindings }: NonNullable<Report["since"]>): string {
  return `Only what is new since ${base.slice(0, 7)}: ${plural(earlierFindings, "earlier finding")} left out`;
}
