import { type Command, Option } from "commander";
import type { ReconcileFlags } from "../run-reconcile.ts";
import { parseDay } from "./audit.ts";
import { collect, wholeNumber } from "./values.ts";

export function registerReconcile(program: Command): void {
  program
    .command("reconcile")
    .description("compare the log with the open work, and exit 1 on finished work still listed or on rumors")
    .argument("[dir]", "the project's folder", ".")
    .option("--days <n>", "look this far back for rumors (default: 30)", wholeNumber(1))
    .addOption(new Option("--json", "print the report as JSON").conflicts("scorecard"))
    .option("--scorecard", "print the scorecard")
    .option("--out <file>", "write the report to a file, as JSON unless --scorecard is given")
    .option("--file <file>", "add a file to the pile (repeatable)", collect)
    .option("--scan-dir <dir>", "add a folder's Markdown and text files to the pile (repeatable)", collect)
    .option("--no-code", "do not look up the files and commits that the log points at")
    .option("--no-history", "do not read git history")
    .option("--no-home", "read nothing outside the project")
    .option("--at <rev>", "compare a commit's files, with its history and its date")
    .option("--now <date>", "take this day for today (YYYY-MM-DD)", parseDay)
    .option("--quiet", "print nothing on stderr but errors")
    .action(async (dir: string, flags: ReconcileFlags) => {
      const { runReconcile } = await import("../run-reconcile.ts");
      await runReconcile(dir, flags);
    });
}
