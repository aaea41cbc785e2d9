import type { Finding, Snapshot } from "@pilecheck/core";
import { foldersAbove } from "@pilecheck/core/tree/paths";

/** What a run looked at. Only there does the absence of a finding mean anything. */
export interface Coverage {
  checks: Set<string>;
  vias: Set<Finding["via"]>;
  readFiles: Set<string>;
  deletedFiles: Set<string>;
  unverified: Set<string>;
  /** The file is still on the disk, and a whole run neither read nor skipped it: it is excluded, or no longer imported. */
  hasLeftPile(file: string): boolean;
}

export interface Whereabouts extends Pick<Finding, "check" | "via" | "fingerprint"> {
  files: string[];
}

export function coverageOf({ report, checksRun, unverified }: Snapshot, deletedFiles: Set<string>): Coverage {
  // A file can be both listed and skipped, when it was read only in part.
  const skipped = new Set(report.skipped.map(({ what }) => what));
  const listed = new Set(report.files.map(({ path }) => path));
  const isSkipped = (file: string): boolean => [file, ...foldersAbove(file)].some((path) => skipped.has(path));
  return {
    checks: new Set(checksRun),
    vias: new Set(["offline"]),
    readFiles: new Set(report.files.map(({ path }) => path).filter((path) => !skipped.has(path))),
    deletedFiles,
    unverified: new Set(unverified),
    hasLeftPile: (file) => report.status === "ok" && !listed.has(file) && !deletedFiles.has(file) && !isSkipped(file),
  };
}

/** Whether a run that did not report this finding shows that it is fixed. */
export function provesFixed(coverage: Coverage, { check, via, files, fingerprint }: Whereabouts): boolean {
  const remaining = files.filter((file) => !coverage.deletedFiles.has(file));
  if (files.length > 0 && remaining.length === 0) return true;
  if (coverage.unverified.has(fingerprint)) return false;
  return (
    coverage.checks.has(check) && coverage.vias.has(via) && remaining.every((file) => coverage.readFiles.has(file))
  );
}
