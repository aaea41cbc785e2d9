import { join } from "node:path";
import { parseYaml } from "../text/yaml.ts";
import { readTexts, type Tree } from "../tree/tree.ts";
import { AGENT_IDS, AGENTS, type AgentId, type Agents } from "./agents.ts";
import { locate, type Machine, userPath } from "./machine.ts";
import { type Layer, type SettingsFiles, TUNINGS } from "./tunings.ts";

/** The table of agents as this project's and this user's settings change it. */
export interface Setup {
  agents: Agents;
  /** For each agent, the settings files that exist, the weakest first. */
  layers: Partial<Record<AgentId, Layer[]>>;
}

/** A file that does not parse sets nothing. */
export async function parseSettings(path: string, text: string): Promise<unknown> {
  try {
    if (path.endsWith(".toml")) return (await import("smol-toml")).parse(text);
    if (path.endsWith(".yml")) return await parseYaml(text);
    return (await import("jsonc-parser")).parse(text);
  } catch {
    return undefined;
  }
}

async function layersOf(id: AgentId, files: SettingsFiles, tree: Tree, machine: Machine | undefined): Promise<Layer[]> {
  const outside = (level: Layer["level"], path: (known: Machine) => string): Wanted[] => {
    const found = machine && locate(machine, path(machine));
    return found ? [{ level, tree: found.source.tree, path: found.path }] : [];
  };
  const wanted: Wanted[] = [
    ...(files.user ?? []).flatMap((path) => outside("user", (known) => userPath(known, AGENTS[id], path))),
    ...files.project.map((path): Wanted => ({ level: "project", tree, path })),
    ...(files.system ?? []).flatMap((path) => outside("system", (known) => join(known.systemRoot, path))),
  ];
  const each = wanted.map(async ({ level, tree: holder, path }) => {
    const text = (await readTexts(holder, [path])).get(path);
    return text === undefined ? [] : [{ level, values: await parseSettings(path, text) }];
  });
  return (await Promise.all(each)).flat();
}

interface Wanted {
  level: Layer["level"];
  tree: Tree;
  path: string;
}

export async function readSetup(tree: Tree, machine: Machine | undefined): Promise<Setup> {
  const setup: Setup = { agents: { ...AGENTS }, layers: {} };
  for (const id of AGENT_IDS) {
    const tuning = TUNINGS[id];
    if (!tuning) continue;
    const layers = await layersOf(id, tuning, tree, machine);
    setup.layers[id] = layers;
    setup.agents[id] = { ...AGENTS[id], ...tuning.tune(AGENTS[id], layers, machine?.env ?? {}) };
  }
  return setup;
}
