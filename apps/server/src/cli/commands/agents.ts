import { InputError } from "@pilecheck/core/errors";
import type { Command } from "commander";
import { reportFailure } from "../failure.ts";

export interface IntakeFlags {
  project: string;
  to?: string;
}

const HOOK_PATIENCE_MS = 15_000;

export function registerMcp(program: Command): void {
  program
    .command("mcp")
    .description("serve an agent over MCP on stdio: audit, read findings, check a sentence, propose a note")
    .argument("[dir]", "the project's folder", ".")
    .action(async (dir: string) => {
      const { runMcp } = await import("../agents/run-mcp.ts");
      await runMcp(dir);
    });
}

export function registerIntake(program: Command): void {
  program
    .command("intake")
    .description("copy an outside rule file or skill into quarantine, scan it and queue it for review")
    .argument("<path>", "the file, or the skill's folder")
    .option("--project <dir>", "the project that it is for", ".")
    .option("--to <path>", "its place in the project (default: by its name, such as .claude/skills/NAME)")
    .action(async (path: string, flags: IntakeFlags) => {
      const { runIntake } = await import("../agents/run-intake.ts");
      await runIntake(path, flags);
    });
}

function giveUp(error: unknown): never {
  reportFailure(error);
  process.exit(0);
}

/** Exit code 2 would block the agent, so this command ends with 0 whatever it is given and whatever goes wrong. */
export function registerClaudeHook(hook: Command): void {
  hook
    .command("claude")
    .description("serve Claude Code's SessionStart and PostToolUse hooks")
    .allowUnknownOption()
    .allowExcessArguments()
    .action(async () => {
      process.removeAllListeners("uncaughtException").on("uncaughtException", giveUp);
      setTimeout(giveUp, HOOK_PATIENCE_MS, new InputError("The hook took too long, and gave up.")).unref();
      await import("../agents/run-claude-hook.ts").then(({ runClaudeHook }) => runClaudeHook()).catch(giveUp);
    });
}
