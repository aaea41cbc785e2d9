import { InputError } from "@pilecheck/core/errors";
import { Command } from "commander";
import { registerIntake, registerMcp } from "./commands/agents.ts";
import { registerAudit } from "./commands/audit.ts";
import { registerDigest, registerDoctor, registerRun, registerSchedule } from "./commands/automation.ts";
import { registerFix, registerTidy, registerUndo } from "./commands/edits.ts";
import { registerEval } from "./commands/eval.ts";
import { registerExplain } from "./commands/explain.ts";
import { registerHook } from "./commands/hook.ts";
import { registerReconcile } from "./commands/reconcile.ts";
import { registerServe } from "./commands/serve.ts";
import { registerToken } from "./commands/token.ts";
import { registerExport, registerImport, registerLedger } from "./commands/trust.ts";
import { commandHint } from "./hints.ts";

/** By task, in the order of `--help`: everyday ones first. Each imports its heavy code only when it runs. */
const COMMANDS = {
  "Find drift:": [registerServe, registerAudit, registerReconcile, registerExplain],
  "Mend it:": [registerFix, registerTidy, registerUndo],
  "Keep watch:": [registerDigest, registerSchedule, registerRun, registerHook, registerDoctor],
  "Guard what agents read:": [registerMcp, registerIntake, registerLedger],
  "Your data and tools:": [registerExport, registerImport, registerToken, registerEval],
};

/** Each command throws where commander would print an error and exit, so that all failures have one handler. */
function throwOnMisuse(command: Command, names: string[]): void {
  command.exitOverride((error) => {
    if (error.exitCode === 0) throw error;
    if (error.code === "commander.help") throw new InputError("Name one of the commands above.");
    const cause = error.message.replace(/^error: /, "").replace(/([^.)])$/, "$1.");
    throw new InputError(`${cause} For the options, run: ${commandHint([...names, "--help"].join(" "))}`);
  });
  for (const child of command.commands) throwOnMisuse(child, [...names, child.name()]);
}

export function createProgram(version: string): Command {
  const program = new Command("pilecheck")
    .description("Audits a coding agent's memory pile against the code and against itself, with receipts.")
    .version(version)
    .configureOutput({ outputError: () => undefined });
  for (const [task, commands] of Object.entries(COMMANDS)) {
    program.commandsGroup(task);
    for (const register of commands) register(program);
  }
  throwOnMisuse(program, []);
  return program.helpCommand("help [command]", "print the options of a command");
}
