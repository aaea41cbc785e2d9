import { accessSync, constants, mkdirSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { codeOf, InputError } from "@pilecheck/core/errors";

export function homeFolder(env: NodeJS.ProcessEnv): string {
  return env.HOME || env.USERPROFILE || homedir();
}

export function dataFolder(env: NodeJS.ProcessEnv): string {
  return resolve(env.PILECHECK_HOME || join(homeFolder(env), ".pilecheck"));
}

export function userConfigPath(env: NodeJS.ProcessEnv): string {
  return join(dataFolder(env), "config.json");
}

export function databasePath(env: NodeJS.ProcessEnv): string {
  return join(dataFolder(env), "pilecheck.db");
}

/** Creates the data folder if need be, for its owner's eyes only. */
export function ensureDataFolder(env: NodeJS.ProcessEnv): string {
  const folder = dataFolder(env);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw new InputError(
      `Cannot keep data in ${folder} (${codeOf(error)}). Set PILECHECK_HOME to a folder that you can write to.`,
    );
  }
  return folder;
}

/** Creates an empty database if need be. It will quote private notes, and a folder that the user made may be open to others. */
export function ensureDatabaseFile(env: NodeJS.ProcessEnv): string {
  ensureDataFolder(env);
  writeFileSync(databasePath(env), "", { flag: "a", mode: 0o600 });
  return databasePath(env);
}
