import { InputError } from "@pilecheck/core/errors";

const BUILD_TOOLS: Partial<Record<NodeJS.Platform, string>> = {
  darwin: "Apple's command line tools (xcode-select --install)",
  win32: "Python and Visual Studio's C++ build tools",
};
const LINUX_BUILD_TOOLS = "python3, make and g++ (on Debian or Ubuntu: sudo apt install python3 make g++)";

export async function sqliteLoads(): Promise<boolean> {
  try {
    const { default: Sqlite } = await import("better-sqlite3");
    // Its native part loads only with the first connection.
    new Sqlite(":memory:").close();
    return true;
  } catch {
    return false;
  }
}

/** It was built for another Node, could not be compiled, or was never built: npm 12 runs no install script unasked. */
export function missingSqlite(env: NodeJS.ProcessEnv): InputError {
  const tools = BUILD_TOOLS[process.platform] ?? LINUX_BUILD_TOOLS;
  const wayOut = env.PILECHECK_CHECKOUT
    ? `Install ${tools}, then run this command again.`
    : `Install pilecheck again as docs/getting-started.md says, which lets npm build it. That may need ${tools}.`;
  return new InputError(`This command needs SQLite (better-sqlite3), which is not built for this Node. ${wayOut}`);
}
