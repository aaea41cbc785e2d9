import type { Finding, Snapshot } from "@pilecheck/core";
import { isSecurityCheck } from "@pilecheck/core/checks/index";
import { HOOK_SETTINGS } from "@pilecheck/core/evidence/paths/hooks";
import { foldersAbove } from "@pilecheck/core/tree/paths";

/** What a run looked at. Only there does the absence of a finding mean anything. */
export interface Coverage {
  checks: Set<string>;
  /** The files that a model read whole. */
  modelFiles: Set<string>;
  readFiles: Set<string>;
  /** What the `security` checks read. */
  rawFiles: Set<string>;
  deletedFiles: Set<string>;
  unverified: Set<string>;
  /** The file is still on the disk, and a whole run neither read nor skipped it: it is excluded, or no longer imported. */
  hasLeftPile(file: string): boolean;
}

export interface Whereabouts extends Pick<Finding, "check" | "via" | "fingerprint"> {
  files: string[];
}

export function coverageOf(
  { report, checksRun, unverified, modelFiles, rawFiles }: Snapshot,
  deletedFiles: Set<string>,
): Coverage {
  // A file can be both listed and skipped, when it was read only in part.
  const skipped = new Set(report.skipped.map(({ what }) => what));
  // Hook settings are read on every run, though they are no part of the pile.
  const listed = new Set([...report.files.map(({ path }) => path), ...HOOK_SETTINGS]);
  const isSkipped = (file: string): boolean => [file, ...foldersAbove(file)].some((path) => skipped.has(path));
  return {
    checks: new Set(checksRun),
    modelFiles: new Set(modelFiles),
    readFiles: new Set([...listed].filter((path) => !skipped.has(path))),
    rawFiles: new Set(rawFiles),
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
  if (via === "model") return remaining.every((file) => coverage.modelFiles.has(file));
  const read = isSecurityCheck(check) ? coverage.rawFiles : coverage.readFiles;
  return coverage.checks.has(check) && remaining.every((file) => read.has(file));
}
