import { InputError, messageOf } from "@pilecheck/core/errors";
import { printable } from "@pilecheck/core/text/printable";
import { CommanderError } from "commander";
import { storageFault } from "../db/storage-faults.ts";
import { commandHint } from "./hints.ts";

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
  if (error instanceof CommanderError) {
    const cause = error.message.replace(/^error: /, "").replace(/([^.)])$/, "$1.");
    return `${cause} For the options, run: ${commandHint("--help")}`;
  }
  return storageFault(error) ?? `unexpected error: ${messageOf(error)}`;
}

export function reportFailure(error: unknown): void {
  process.stderr.write(failureLine(error));
}
