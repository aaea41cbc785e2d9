import { realpathSync } from "node:fs";
import { delimiter, isAbsolute } from "node:path";
import { unique } from "@pilecheck/core/collections";
import { dataFolder } from "../data-folder.ts";

/** How to start this very program from where there is no shell profile: a unit, cron or a hook. */
export interface Launch {
  /** Node and the script, both absolute. */
  words: string[];
  dataFolder: string;
  /** For git, and for models that are programs. */
  path: string;
}

export function launchOf(env: NodeJS.ProcessEnv, script = process.argv[1] ?? ""): Launch {
  // A package runner puts a project's own programs on the PATH.
  const folders = (env.PATH ?? "").split(delimiter).filter((one) => isAbsolute(one) && !one.includes("node_modules"));
  return {
    words: [process.execPath, realpathSync(script)],
    dataFolder: dataFolder(env),
    path: unique(folders).join(delimiter) || "/usr/bin:/bin",
  };
}
