import { messageOf } from "@pilecheck/core/errors";
import { storageFault } from "../db/storage-faults.ts";

interface Failure {
  status: "failed";
  error: string;
}

/** By the id of the run or deep audit. */
const unsaved = new Map<string, Failure>();

/** Keeps a failure in memory when it cannot be saved either, as on a full disk. Whoever waits for the work must hear. */
export function recordFailure(id: string, cause: unknown, save: (failure: Failure) => void): void {
  const failure: Failure = { status: "failed", error: storageFault(cause) ?? messageOf(cause) };
  try {
    save(failure);
  } catch {
    unsaved.set(id, failure);
  }
}

export function withUnsavedFailure<Work extends { id: string }>(work: Work): Work {
  return { ...work, ...unsaved.get(work.id) };
}
