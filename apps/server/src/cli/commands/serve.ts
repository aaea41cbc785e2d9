import { type Command, InvalidArgumentError } from "commander";
import type { ServeFlags } from "../serve/serve.ts";

export function registerServe(program: Command): void {
  program
    .command("serve", { isDefault: true })
    .description("audit each folder and open the dashboard (the default command)")
    .argument("[dir...]", "project folders; without any, the registered ones and the current folder")
    .option("--port <number>", "the port to listen on, or 0 for any (default: 4747 or the next free one)", parsePort)
    .option("--no-open", "do not open a browser")
    .option("--demo", "show an invented project")
    .action(async (dirs: string[], flags: ServeFlags) => {
      const { serveFromTerminal } = await import("../serve/terminal.ts");
      await serveFromTerminal(dirs, flags);
    });
}

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) throw new InvalidArgumentError("Give a number from 0 to 65535.");
  return Number(text);
}
