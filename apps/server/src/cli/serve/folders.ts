import { realpath } from "node:fs/promises";
import { hasPile } from "@pilecheck/core";
import { homeFolder } from "../../data-folder.ts";
import type { Surroundings } from "./surroundings.ts";

/** The current folder, if a start with no folder should take it for a project. */
export async function currentProject({ cwd, env }: Pick<Surroundings, "cwd" | "env">): Promise<string[]> {
  const here = await realpath(cwd);
  // The home folder holds the user's own files, and the checkout is only where `npm start` is typed.
  for (const folder of [homeFolder(env), env.PILECHECK_CHECKOUT]) {
    if (folder && here === (await realpath(folder).catch(() => undefined))) return [];
  }
  return (await hasPile(here)) ? [here] : [];
}
