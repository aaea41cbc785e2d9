import type { Audit } from "../audit/audit.ts";
import { type AuditInput, runAudit } from "../audit/run-audit.ts";
import { type ConfigLayer, mergeConfig } from "../config/config.ts";
import { loadProjectConfig } from "../config/load-config.ts";
import type { Machine } from "../pile/machine.ts";
import { type FileMap, mapTree } from "../tree/map-tree.ts";

// The invented machine on which examples and saved cases are audited.
const PROJECT = "/w/shop";
const HOME = "/home/ana";
export const MEMORY = "~/.claude/projects/-w-shop/memory";

interface MapOptions extends Partial<AuditInput> {
  env?: Machine["env"];
  settings?: ConfigLayer;
}

/** Audits a file map, and touches no disk. Keys that start with "~/" or "/" lie outside the project. */
export async function auditMap(files: FileMap, options: MapOptions = {}): Promise<Audit> {
  const { env = {}, project = PROJECT, settings = {}, ...more } = options;
  const absolute = (path: string): string =>
    path.startsWith("/") ? path : path.startsWith("~/") ? HOME + path.slice(1) : `${project}/${path}`;
  const open: Machine["open"] = (folder) => {
    const prefix = folder.replace(/\/?$/, "/");
    const all = Object.entries(files).map(([path, content]) => [absolute(path), content] as const);
    const below = all.filter(([path]) => path.startsWith(prefix));
    return mapTree(Object.fromEntries(below.map(([path, content]) => [path.slice(prefix.length), content])));
  };
  const tree = open(project);
  return runAudit({
    project,
    tree,
    history: undefined,
    machine: { home: HOME, env, systemRoot: "/", open },
    config: mergeConfig(await loadProjectConfig(tree), settings),
    now: new Date("2026-06-01"),
    ...more,
  });
}
