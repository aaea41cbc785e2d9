import { isAbsolute, join } from "node:path";
import { parse } from "jsonc-parser";
import { unique } from "../collections.ts";
import { readTexts } from "../tree/tree.ts";
import type { AgentId } from "./agents.ts";
import { absolutePathOf, folderPath, locate, type Machine } from "./machine.ts";
import { CLAUDE_FOLDER } from "./places.ts";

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

async function readSetting(machine: Machine, file: string, ...keys: string[]): Promise<string | undefined> {
  const { source, path } = locate(machine, file);
  let value: unknown = parse((await readTexts(source.tree, [path])).get(path) ?? "");
  for (const key of keys) value = typeof value === "object" && value !== null ? Reflect.get(value, key) : undefined;
  return typeof value === "string" ? value : undefined;
}

async function claudeMemory(machine: Machine, checkout: string): Promise<string[]> {
  const config = folderPath(machine, CLAUDE_FOLDER);
  // Only the user's own settings count, since a project must not name a path outside itself.
  const moved = await readSetting(machine, join(config, "settings.json"), "autoMemoryDirectory");
  if (moved && (moved.startsWith("~/") || isAbsolute(moved))) {
    return [absolutePathOf(moved, { project: checkout, home: machine.home })];
  }
  const { CLAUDE_CONFIG_DIR, CLAUDE_CODE_PROJECT_DIR_NAME: name = "" } = machine.env;
  const slugs = CLAUDE_CONFIG_DIR && /^[\w-]{1,64}$/.test(name) ? [name] : claudeSlugs(checkout);
  return slugs.map((slug) => join(config, "projects", slug, "memory"));
}

async function geminiMemory(machine: Machine, project: string): Promise<string[]> {
  const config = join(machine.env.GEMINI_CLI_HOME || machine.home, ".gemini");
  const name = await readSetting(machine, join(config, "projects.json"), "projects", project);
  return name ? [join(config, "tmp", name, "memory")] : [];
}

/** `checkout` is the repository's main checkout, whose notes all its worktrees and subfolders share. */
export async function memoryFolders(machine: Machine, project: string, checkout: string): Promise<MemoryFolder[]> {
  return [
    { agent: "claude", paths: await claudeMemory(machine, checkout) },
    { agent: "gemini", paths: await geminiMemory(machine, project) },
  ];
}
