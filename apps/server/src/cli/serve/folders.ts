import { existsSync } from "node:fs";
import { realpath } from "node:fs/promises";
import { resolve } from "node:path";
import { hasPile, InputError, resolveProjectFolder } from "@pilecheck/core";
import { homeFolder } from "../../data-folder.ts";
import { commandHint } from "../hints.ts";
import type { Surroundings } from "./surroundings.ts";

/** `serve` is the default command, so a mistyped command arrives here as a folder. */
export async function namedProjects(dirs: string[], { cwd }: Pick<Surroundings, "cwd">): Promise<string[]> {
  const [first = ""] = dirs;
  if (/^[a-z]+$/.test(first) && !existsSync(resolve(cwd, first))) {
    throw new InputError(
      `"${first}" is neither a command nor a folder here. For the commands, run: ${commandHint("--help")}`,
    );
  }
  return [...new Set(await Promise.all(dirs.map((dir) => resolveProjectFolder(resolve(cwd, dir)))))];
}

/** The current folder, if a start with no folder should take it for a project. */
export async function currentProject({ cwd, env }: Pick<Surroundings, "cwd" | "env">): Promise<string[]> {
  const here = await realpath(cwd);
  // The home folder holds the user's own files, and the checkout is only where `npm start` is typed.
  for (const folder of [homeFolder(env), env.PILECHECK_CHECKOUT]) {
    if (folder && here === (await realpath(folder).catch(() => undefined))) return [];
  }
  return (await hasPile(here)) ? [here] : [];
}
