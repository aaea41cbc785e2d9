import { type Command, InvalidArgumentError, Option } from "commander";
import type { AuditFlags } from "../run-audit.ts";
import { collect, wholeNumber } from "./values.ts";

export function parseDay(value: string): Date {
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
    .addOption(
      new Option("--format <format>", "print the report for a CI service")
        .choices(["sarif", "markdown", "github"])
        .conflicts(["json", "scorecard", "dryRun"]),
    )
    .option("--out <file>", "write the report to a file, as JSON unless another form is asked for")
    .option("--file <file>", "add a file to the pile (repeatable)", collect)
    .option("--scan-dir <dir>", "add a folder's Markdown and text files to the pile (repeatable)", collect)
    .option("--no-code", "do not check the pile against the repository")
    .option("--no-history", "do not read git history")
    .option("--no-home", "read nothing outside the project")
    .option("--at <rev>", "audit a commit's files, with its history and its date")
    .option("--since <rev>", "report only what is new since the merge base with this revision")
    .option("--now <date>", "take this day for today (YYYY-MM-DD)", parseDay)
    .addOption(new Option("--fail-on <severity>", "exit 1 on a finding this bad or worse").choices(["red", "yellow"]))
    .addOption(
      new Option("--model <name>", "add the model pass: one of your models, claude, codex or PROVIDER:MODEL").conflicts(
        "modelCommand",
      ),
    )
    .option("--no-model", "call no model, even if one is configured")
    .option("--model-command <command>", "add the model pass with a program: prompt on stdin, reply on stdout")
    .option("--model-timeout <seconds>", "how long one call may take (default: 180)", wholeNumber(1, 3600))
    .option("--budget <n>", "the most model calls (default: 20)", wholeNumber(0))
    .option("--no-judge", "give the raw findings, with no verdicts")
    .option("--local-only", "refuse every model but those on a loopback address")
    .option("--with-project <dir>", "have the model compare with this project's pile too (repeatable)", collect)
    .addOption(new Option("--dry-run", "print what would be sent to a model, and send nothing").conflicts("failOn"))
    .option("--quiet", "print nothing on stderr but errors")
    .action(async (dir: string, flags: AuditFlags) => {
      const { runAudit } = await import("../run-audit.ts");
      await runAudit(dir, flags);
    });
}
