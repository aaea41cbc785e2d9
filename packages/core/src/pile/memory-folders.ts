import { isAbsolute, join } from "node:path";
import { unique } from "../collections.ts";
import { readTexts } from "../tree/tree.ts";
import { AGENTS, type AgentId } from "./agents.ts";
import { absolutePathOf, locate, type Machine, pathFrom, userPath } from "./machine.ts";
import { parseSettings, type Setup } from "./settings.ts";
import { type Layer, setting, valueAt } from "./tunings.ts";

/** Where an agent would keep its notes on a project. The first of `paths` that holds any is the one. */
export interface MemoryFolder {
  agent: AgentId;
  paths: string[];
}

const MAX_SLUG = 200;
/** On a file system that refuses longer names. */
const MAX_SHORT_SLUG = 143;

function hashOf(path: string): string {
  let hash = 0;
  for (let at = 0; at < path.length; at += 1) hash = (Math.imul(hash, 31) + path.charCodeAt(at)) | 0;
  return Math.abs(hash).toString(36);
}

/** The names that versions of Claude Code give a project's folder, the current one first. */
export function claudeSlugs(path: string): string[] {
  const slug = path.replace(/[^A-Za-z0-9]/g, "-");
  const suffix = `-${hashOf(path)}`;
  return unique([
    slug.length > MAX_SLUG ? slug.slice(0, MAX_SLUG) + suffix : slug,
    ...(slug.length > MAX_SHORT_SLUG ? [slug.slice(0, MAX_SHORT_SLUG - suffix.length) + suffix] : []),
    path.replace(/[^A-Za-z0-9_]/g, "-"),
  ]);
}

/** The folder that holds one folder for each project that Claude Code has worked on. */
export function claudeProjects(machine: Machine): string {
  return userPath(machine, AGENTS.claude, "projects");
}

/** The absolute path that these settings move Claude Code's notes to. */
function movedMemory(layers: readonly Layer[], project: string, home: string | undefined): string | undefined {
  const moved = setting(layers, "autoMemoryDirectory");
  if (typeof moved !== "string" || !(isAbsolute(moved) || (moved.startsWith("~/") && home))) return undefined;
  return absolutePathOf(moved, { project, home });
}

/** Where the project's own settings put Claude Code's notes. `inside` is the way there, unless it leaves the project. */
export function projectMemory(
  { layers }: Setup,
  project: string,
  home: string | undefined,
): { inside: string | undefined } | undefined {
  const moved = movedMemory(
    (layers.claude ?? []).filter(({ level }) => level === "project"),
    project,
    home,
  );
  return moved === undefined ? undefined : { inside: pathFrom(project, moved) };
}

/** `checkout` is the repository's main checkout, whose notes all its worktrees and subfolders share. */
export function claudeMemory(machine: Machine, { layers }: Setup, checkout: string): string[] {
  // A project must not name a path outside itself.
  const moved = movedMemory(
    (layers.claude ?? []).filter(({ level }) => level !== "project"),
    checkout,
    machine.home,
  );
  if (moved) return [moved];
  const { CLAUDE_CONFIG_DIR, CLAUDE_CODE_PROJECT_DIR_NAME: name = "" } = machine.env;
  const slugs = CLAUDE_CONFIG_DIR && /^[\w-]{1,64}$/.test(name) ? [name] : claudeSlugs(checkout);
  return slugs.map((slug) => join(claudeProjects(machine), slug, "memory"));
}

async function geminiMemory(machine: Machine, project: string): Promise<string[]> {
  const { source, path } = locate(machine, userPath(machine, AGENTS.gemini, ".gemini/projects.json"));
  const text = (await readTexts(source.tree, [path])).get(path);
  const name = text && valueAt(await parseSettings(path, text), "projects", project);
  return name && typeof name === "string" ? [userPath(machine, AGENTS.gemini, `.gemini/tmp/${name}/memory`)] : [];
}

export async function memoryFolders(
  machine: Machine,
  setup: Setup,
  project: string,
  checkout: string,
): Promise<MemoryFolder[]> {
  return [
    { agent: "claude", paths: claudeMemory(machine, setup, checkout) },
    { agent: "gemini", paths: await geminiMemory(machine, project) },
  ];
}
