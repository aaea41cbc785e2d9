import { Argument, type Command } from "commander";
import { registerClaudeHook } from "./agents.ts";

function registerGitHook(hook: Command, verb: "install" | "uninstall", description: string): void {
  hook
    .command(verb)
    .description(description)
    .addArgument(new Argument("<kind>", "the kind of hook").choices(["git"]))
    .argument("[dir]", "a folder of the repository", ".")
    .action(async (_kind: string, dir: string) => {
      const { runGitHook } = await import("../automation/run-git-hook.ts");
      await runGitHook(verb, dir);
    });
}

export function registerHook(program: Command): void {
  const hook = program.command("hook").description("have git or an agent call pilecheck");
  registerGitHook(hook, "install", "audit in the background after each commit");
  registerGitHook(hook, "uninstall", "take that hook out again");
  registerClaudeHook(hook);
}
