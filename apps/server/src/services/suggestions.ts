import { realpath } from "node:fs/promises";
import { basename, isAbsolute } from "node:path";
import { openRepository } from "@pilecheck/core/git/repository";
import { homeFolder } from "../data-folder.ts";
import { selectProjectAt } from "../db/projects.ts";
import type { Suggestion } from "../http/api.ts";
import { agentFolders } from "./agent-folders.ts";
import type { Context } from "./context.ts";

/** The repositories that the user's agents have worked in, and that are no project yet. */
export async function suggestProjects({ db, env }: Context): Promise<Suggestion[]> {
  const home = await realpath(homeFolder(env)).catch(() => undefined);
  const agentsByPath = new Map<string, Set<string>>();
  for (const { agent, folder } of await agentFolders(env)) {
    const real = isAbsolute(folder) && (await realpath(folder).catch(() => undefined));
    const path = real && (await openRepository(real, env)).repository?.mainCheckout;
    if (path && path !== home) agentsByPath.set(path, (agentsByPath.get(path) ?? new Set<string>()).add(agent));
  }
  return [...agentsByPath]
    .filter(([path]) => !selectProjectAt(db, path))
    .map(([path, agents]) => ({ path, name: basename(path), agents: [...agents] }))
    .sort((a, b) => a.name.localeCompare(b.name));
}
