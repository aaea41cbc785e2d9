import type { Command } from "commander";

export function registerToken(program: Command): void {
  program
    .command("token")
    .description("print the token that the REST API asks for")
    .action(async () => {
      const { ensureToken } = await import("../../serving/token.ts");
      process.stdout.write(`${ensureToken(process.env)}\n`);
    });
}
