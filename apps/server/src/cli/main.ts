#!/usr/bin/env node
import { codeOf } from "@pilecheck/core/errors";
import { CommanderError } from "commander";
import { readVersion } from "./bundle.ts";
import { reportFailure } from "./failure.ts";
import { createProgram } from "./program.ts";

const COULD_NOT_RUN = 2;

function fail(error: unknown): never {
  reportFailure(error);
  process.exit(COULD_NOT_RUN);
}

process.on("uncaughtException", fail);
// A reader that has seen enough, such as `head`, is no failure.
process.stdout.on("error", (error) => {
  if (codeOf(error) !== "EPIPE") fail(error);
});

createProgram(readVersion())
  .parseAsync()
  .catch((error: unknown) => {
    const printedHelp = error instanceof CommanderError && error.exitCode === 0;
    if (printedHelp) return;
    reportFailure(error);
    process.exitCode = COULD_NOT_RUN;
  });
