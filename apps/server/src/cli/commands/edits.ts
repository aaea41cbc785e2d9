import { type Command, Option } from "commander";
import type { ModelFlags } from "../model-flags.ts";
import { collect, wholeNumber } from "./values.ts";

export interface PileFlags extends ModelFlags {
  file?: string[];
  history: boolean;
  home: boolean;
}

export interface FixFlags extends PileFlags {
  apply?: true;
  choose?: number;
  ignore?: string;
  suggest?: true;
}

export interface TidyFlags extends PileFlags {
  apply?: true;
  approveDeletions?: true;
  json?: true;
}

function withSharedFlags(command: Command): Command {
  return command
    .option("--file <path>", "add a file or folder to the pile (repeatable)", collect)
    .option("--no-history", "do not read git history")
    .option("--no-home", "read and change nothing outside the project")
    .addOption(new Option("--model <name>", "the model to ask, as for audit").conflicts("modelCommand"))
    .option("--no-model", "call no model, even if one is configured")
    .option("--model-command <command>", "ask a program: prompt on stdin, reply on stdout")
    .option("--budget <n>", "the most model calls (default: 20)", wholeNumber(0));
}

export function registerFix(program: Command): void {
  const command = program
    .command("fix")
    .description("print the diff of every proven fix, or of the findings that you name")
    .argument("[dir]", "the project's folder (default: the current one)")
    .argument("[fingerprint...]", "the findings to fix")
    .option("--apply", "write it; with no finding named, only what passes the safety rules")
    .addOption(
      new Option("--choose <n>", "pick one of a finding's fixes").argParser(wholeNumber(1)).conflicts("ignore"),
    )
    .option("--ignore <reason>", "add an ignore comment with this reason instead")
    .addOption(new Option("--suggest", "print the fix that a model proposes").conflicts(["apply", "choose", "ignore"]));
  withSharedFlags(command).action(async (_dir: unknown, _names: unknown, flags: FixFlags) => {
    const { runFix } = await import("../edits/run-fix.ts");
    await runFix(command.args, flags);
  });
}

export function registerUndo(program: Command): void {
  program
    .command("undo")
    .description("take back an edit")
    .argument("[edit]", "its id (default: the last edit in any project)")
    .action(async (id: string | undefined) => {
      const { runUndo } = await import("../edits/run-undo.ts");
      await runUndo(id);
    });
}

export function registerTidy(program: Command): void {
  const command = program
    .command("tidy")
    .description("propose what to cull, compact, clarify and add, so that the pile gets smaller")
    .argument("[dir]", "the project's folder (default: the current one)")
    .argument("[id...]", "the proposals that you approve")
    .option("--apply", "write the proposals that you name, or else all rewrites")
    .option("--approve-deletions", "with --apply, also write every cull")
    .addOption(new Option("--json", "print the report as JSON").conflicts("apply"));
  withSharedFlags(command).action(async (_dir: unknown, _ids: unknown, flags: TidyFlags) => {
    const { runTidy } = await import("../edits/run-tidy.ts");
    await runTidy(command.args, flags);
  });
}
