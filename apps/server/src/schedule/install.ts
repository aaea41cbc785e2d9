import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { codeOf, InputError, messageOf } from "@pilecheck/core/errors";
import { shorten } from "@pilecheck/core/text/wording";
import { ensureKeysFile } from "./keys.ts";
import type { Manager } from "./managers.ts";
import type { Units } from "./units.ts";

export interface Installation {
  manager: Manager;
  units: Units;
  env: NodeJS.ProcessEnv;
}

/** Returns why it failed. */
function attempt([program = "", ...args]: string[], env: NodeJS.ProcessEnv): string | undefined {
  const { status, stderr, error } = spawnSync(program, args, { env, encoding: "utf8", timeout: 60_000 });
  if (error) return codeOf(error) === "ENOENT" ? `${program} is not on PATH` : messageOf(error);
  return status === 0 ? undefined : shorten(stderr, 200) || `${program} ended with ${status}`;
}

export function filesOf({ manager, units, env }: Installation): [file: string, text: string][] {
  return Object.entries(units).map(([name, text]) => [join(manager.folder(env), name), text]);
}

/** Returns the files that it removed. */
export function uninstallUnits(installation: Installation): string[] {
  const files = filesOf(installation).flatMap(([file]) => (existsSync(file) ? file : []));
  if (files.length > 0) for (const command of installation.manager.unload) attempt(command, installation.env);
  for (const file of files) rmSync(file);
  return files;
}

/** Returns why the units, which are written by then, could not be loaded. */
export function installUnits(installation: Installation): string | undefined {
  const { manager, env } = installation;
  const folder = manager.folder(env);
  ensureKeysFile(env);
  try {
    uninstallUnits(installation);
    mkdirSync(folder, { recursive: true });
    for (const [file, text] of filesOf(installation)) writeFileSync(file, text, { mode: 0o644 });
  } catch (error) {
    throw new InputError(`Cannot write the units to ${folder} (${codeOf(error)}). Add --print to see them instead.`);
  }
  return manager.load(folder).reduce<string | undefined>((fault, command) => fault ?? attempt(command, env), undefined);
}

export function stateOfUnits(installation: Installation): "absent" | "outdated" | "unloaded" | "loaded" {
  const files = filesOf(installation);
  if (!files.some(([file]) => existsSync(file))) return "absent";
  // The PATH differs from shell to shell, and the units are none the worse.
  const essence = (text: string): string => text.replace(/"PATH=.*|<key>PATH<\/key>\s*.*/, "");
  if (files.some(([file, text]) => !existsSync(file) || essence(readFileSync(file, "utf8")) !== essence(text)))
    return "outdated";
  return attempt(installation.manager.probe, installation.env) ? "unloaded" : "loaded";
}
