import { InputError, messageOf } from "@pilecheck/core/errors";
import { printable } from "@pilecheck/core/text/printable";
import { storageFault } from "../db/storage-faults.ts";

/** The one line that a failure gets: its cause and the way out, never a stack trace. */
export function failureLine(error: unknown): string {
  return `pilecheck: ${printable(
    describe(error)
      .trim()
      .replace(/\s*\n\s*/g, " "),
  )}\n`;
}

function describe(error: unknown): string {
  if (error instanceof InputError) return error.message;
  return storageFault(error) ?? `unexpected error: ${messageOf(error)}`;
}

export function reportFailure(error: unknown): void {
  process.stderr.write(failureLine(error));
}
