import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { dataFolder } from "../data-folder.ts";

export function demoRoot(env: NodeJS.ProcessEnv): string {
  return join(dataFolder(env), "demo");
}

export function demoFolder(env: NodeJS.ProcessEnv): string {
  return join(demoRoot(env), "demo-bookshop");
}

export function isDemoFolder(env: NodeJS.ProcessEnv, realPath: string): boolean {
  return existsSync(demoFolder(env)) && realpathSync(demoFolder(env)) === realPath;
}

/** The demo lives in a world of its own, so that none of the user's files joins its pile. */
export function demoEnvironment(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const root = realpathSync(demoRoot(env));
  return { PATH: env.PATH, HOME: join(root, "home"), PILECHECK_SYSTEM_ROOT: root };
}
