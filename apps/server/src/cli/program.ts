import { Command } from "commander";
import { registerIntake, registerMcp } from "./commands/agents.ts";
import { registerAudit } from "./commands/audit.ts";
import { registerDigest, registerDoctor, registerRun, registerSchedule } from "./commands/automation.ts";
import { registerFix, registerTidy, registerUndo } from "./commands/edits.ts";
import { registerEval } from "./commands/eval.ts";
import { registerHook } from "./commands/hook.ts";
import { registerReconcile } from "./commands/reconcile.ts";
import { registerServe } from "./commands/serve.ts";
import { registerToken } from "./commands/token.ts";
import { registerExport, registerImport, registerLedger } from "./commands/trust.ts";

/** In the order of `--help`: everyday ones first. Each imports its heavy code only when it runs. */
const COMMANDS = [
  registerServe,
  registerAudit,
  registerReconcile,
  registerFix,
  registerUndo,
  registerTidy,
  registerDigest,
  registerRun,
  registerSchedule,
  registerDoctor,
  registerHook,
  registerMcp,
  registerIntake,
  registerLedger,
  registerEval,
  registerExport,
  registerImport,
  registerToken,
];

/** The program throws where commander would print an error and exit, so that all failures have one handler. */
export function createProgram(version: string): Command {
  const program = new Command("pilecheck")
    .description("Audits a coding agent's memory pile against the code and against itself, with receipts.")
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: () => undefined });
  for (const register of COMMANDS) register(program);
  return program;
}
