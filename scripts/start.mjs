import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { commandPrefix, needsOf, stopWithNpm } from "./lib/launch.mjs";
import { DIST, ROOT } from "./lib/paths.mjs";
import { makeReady } from "./lib/ready.mjs";
import { main } from "./lib/steps.mjs";

await main(async () => {
  stopWithNpm();
  await makeReady(needsOf(process.argv.slice(2)));

  // npm moves to the checkout, but a relative path counts from where it was typed.
  process.chdir(process.env.INIT_CWD ?? ".");
  process.env.PILECHECK_COMMAND = commandPrefix(process.cwd(), ROOT, process.platform);
  process.env.PILECHECK_CHECKOUT = ROOT;

  // In this process, so that signals, the terminal and the exit code need no relay.
  const cli = join(DIST, "cli.js");
  process.argv[1] = cli;
  await import(pathToFileURL(cli).href);
});
