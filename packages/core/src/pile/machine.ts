import { isAbsolute, join, parse, relative, resolve } from "node:path";
import { withSlashes } from "../tree/paths.ts";
import type { Tree } from "../tree/tree.ts";
import type { Source } from "./candidate.ts";
import type { Agent } from "./place.ts";

/** What lies outside the project. All paths are absolute. */
export interface Machine {
  home: string;
  env: Record<string, string | undefined>;
  /** Stands for the root of the file system: ancestors end here, and system folders lie below. */
  systemRoot: string;
  open(folder: string): Tree;
}

/** It starts at "/", and has nothing in it to normalise. */
function isPlain(path: string): boolean {
  return path.startsWith("/") && !/\/\.{0,2}(?:\/|$)|\\/.test(path);
}

/** The path from the folder, with "/", or undefined when it lies outside. */
export function pathFrom(folder: string, path: string): string | undefined {
  // Most paths are plainly below the folder or plainly not, and `relative` is slow.
  const rest = path.startsWith(`${folder}/`) ? path.slice(folder.length + 1) : "";
  if (isPlain(`/${rest}`)) return rest;
  if (!path.startsWith(folder) && isPlain(folder) && isPlain(path)) return undefined;
  const way = withSlashes(relative(folder, path));
  return way === ".." || way.startsWith("../") || isAbsolute(way) ? undefined : way;
}

/** The user's own files may link to and import from anywhere, so their source is the whole drive. */
export function locate(machine: Pick<Machine, "open">, path: string): { source: Source; path: string } {
  const { root } = parse(path);
  return { source: { tree: machine.open(root), root }, path: pathFrom(root, path) ?? "" };
}

/** The absolute path of one of an agent's user-level files. */
export function userPath({ home, env }: Machine, agent: Agent, path: string): string {
  if (path.startsWith("~/")) return join(home, path.slice(2));
  const moved = env[agent.home?.variable ?? ""];
  return resolve(moved || join(home, agent.home?.path ?? ""), path);
}

interface Roots {
  project: string;
  home: string | undefined;
}

/** A path as the report shows it. */
export function shownPathOf(path: string, { project, home }: Roots): string {
  const inProject = pathFrom(project, path);
  if (inProject !== undefined) return inProject;
  const fromHome = home === undefined ? undefined : pathFrom(home, path);
  return fromHome === undefined ? withSlashes(path) : `~/${fromHome}`;
}

export function absolutePathOf(shown: string, { project, home }: Roots): string {
  return shown.startsWith("~/") && home !== undefined ? join(home, shown.slice(2)) : resolve(project, shown);
}
