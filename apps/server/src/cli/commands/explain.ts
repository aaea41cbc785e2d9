import type { Command } from "commander";

export function registerExplain(program: Command): void {
  program
    .command("explain")
    .description("say what a check finds and why, with an example and a near miss")
    .argument("[id]", "the check, such as dead-path (default: list them all)")
    .action(async (id: string | undefined) => {
      const { explanationOf } = await import("../explanation.ts");
      process.stdout.write(`${explanationOf(id)}\n`);
    });
}
