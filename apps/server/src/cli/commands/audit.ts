import { type Command, InvalidArgumentError, Option } from "commander";
import type { AuditFlags } from "../run-audit.ts";

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

function parseDay(value: string): Date {
  const date = new Date(value);
  const day = /^\d{4}-\d\d-\d\d(?=T|$)/.exec(value)?.[0];
  // Date would take 30 February for a day in March.
  if (day && !Number.isNaN(date.getTime()) && new Date(day).toISOString().startsWith(day)) return date;
  throw new InvalidArgumentError("Give a day as YYYY-MM-DD.");
}

export function registerAudit(program: Command): void {
  program
    .command("audit")
    .description("print the findings and exit: a scorecard on a terminal, JSON when piped")
    .argument("[dir]", "the project's folder", ".")
    .addOption(new Option("--json", "print the report as JSON").conflicts("scorecard"))
    .option("--scorecard", "print the scorecard, with every finding")
    .option("--out <file>", "write the report to a file, as JSON unless --scorecard is given")
    .option("--file <file>", "add a file to the pile (repeatable)", collect)
    .option("--scan-dir <dir>", "add a folder's Markdown and text files to the pile (repeatable)", collect)
    .option("--no-code", "do not check the pile against the repository")
    .option("--no-history", "do not read git history")
    .option("--no-home", "read nothing outside the project")
    .option("--at <rev>", "audit a commit's files, with its history and its date")
    .option("--now <date>", "take this day for today (YYYY-MM-DD)", parseDay)
    .addOption(new Option("--fail-on <severity>", "exit 1 on a finding this bad or worse").choices(["red", "yellow"]))
    .option("--quiet", "print nothing on stderr but errors")
    .action(async (dir: string, flags: AuditFlags) => {
      const { runAudit } = await import("../run-audit.ts");
      await runAudit(dir, flags);
    });
}
