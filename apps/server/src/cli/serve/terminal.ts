import { printable } from "@pilecheck/core";
import colors from "picocolors";
import { createWorkerAuditor } from "../../jobs/auditor.ts";
import { withKeys } from "../../schedule/keys.ts";
import type { PortWish } from "../../serving/listen.ts";
import type { Server } from "../../serving/server.ts";
import { AUDIT_WORKER, MIGRATIONS_FOLDER, PAGE_FOLDER } from "../bundle.ts";
import { reportFailure } from "../failure.ts";
import { sqliteLoads } from "../sqlite.ts";
import { openBrowser } from "./browser.ts";
import { type ServeFlags, serve } from "./serve.ts";

/** `serve` in the real world. */
export async function serveFromTerminal(dirs: string[], flags: ServeFlags): Promise<void> {
  let stopping = false;

  async function findOrStartServer(port: PortWish): Promise<Server> {
    // Imported only now that SQLite is known to load.
    const serving = await import("../../serving/server.ts");
    const server = await serving.findOrStartServer({
      env: withKeys(process.env),
      port,
      auditor: createWorkerAuditor(AUDIT_WORKER),
      migrationsFolder: MIGRATIONS_FOLDER,
      pageFolder: PAGE_FOLDER,
      onError: (error) => stopping || reportFailure(error),
    });
    const { stop } = server;
    if (!stop) return server;
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
      // A terminal and npm may each send the signal, and the second must not cut the first one's work short.
      process.on(signal, () => {
        if (!stopping) void stop().then(() => process.exit(0));
        stopping = true;
      });
    }
    return server;
  }

  await serve(dirs, flags, {
    env: process.env,
    cwd: process.cwd(),
    color: process.stdout.isTTY === true && colors.isColorSupported,
    print: (paragraph) => process.stdout.write(`${paragraph}\n\n`),
    // A script that reads stderr finds there only the one line of a failure.
    progress: (line) => process.stderr.isTTY && process.stderr.write(`${printable(line)}\n`),
    sqliteLoads,
    findOrStartServer,
    openBrowser,
  }).catch((error: unknown) => {
    // Stopping in the middle of the first audit breaks it off, as the user asked.
    if (!stopping) throw error;
  });
}
