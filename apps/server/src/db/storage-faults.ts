import { codeOf } from "@pilecheck/core/errors";

const NO_ROOM = "the disk is full, or cannot be written to. Free some space, then try again.";

const FAULTS: [code: RegExp, advice: string][] = [
  [/^(?:SQLITE_FULL|SQLITE_IOERR|ENOSPC|EDQUOT|EFBIG)/, NO_ROOM],
  [/^SQLITE_BUSY/, "another program has locked the database. Close that program, then try again."],
  [/^SQLITE_READONLY/, "the database is read-only. Check its owner and permissions."],
  [/^SQLITE_CORRUPT/, "the database is damaged. Restore pilecheck.db, or move it aside to start afresh."],
];

/** The cause and the way out, when a write failed through no fault of the program or the request. */
export function storageFault(error: unknown): string | undefined {
  const advice = FAULTS.find(([code]) => code.test(codeOf(error) ?? ""))?.[1];
  if (advice) return `Cannot save: ${advice}`;
  // Drizzle wraps the driver's errors.
  return error instanceof Error && error.cause ? storageFault(error.cause) : undefined;
}
