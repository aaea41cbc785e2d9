import { auditFolder, InputError } from "@pilecheck/core";
import { userConfigPath } from "../../data-folder.ts";
import { ensureDemo } from "../../demo/generate.ts";
import { demoEnvironment } from "../../demo/place.ts";
import { demoNotice } from "./notices.ts";
import { topOfScorecard } from "./scorecards.ts";
import type { Surroundings } from "./surroundings.ts";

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

/** The dashboard needs a database and an audit does not, so the user still gets the findings before the failure. */
export async function auditWithoutSqlite(folders: string[], demo: boolean, around: Surroundings): Promise<never> {
  const { env, color, print } = around;
  for (const dir of folders) {
    print(topOfScorecard(await auditFolder({ dir, env, userConfigPath: userConfigPath(env) }), { color, demo: false }));
  }
  if (demo || folders.length === 0) {
    const dir = await ensureDemo(env, new Date());
    print(topOfScorecard(await auditFolder({ dir, env: demoEnvironment(env) }), { color, demo: true }));
    print(demoNotice());
  }
  const tools = BUILD_TOOLS[process.platform] ?? LINUX_BUILD_TOOLS;
  const again = env.PILECHECK_CHECKOUT ? "run this command again" : "install pilecheck again";
  throw new InputError(
    `The dashboard needs SQLite (better-sqlite3), which does not load. Install ${tools}, then ${again}.`,
  );
}
