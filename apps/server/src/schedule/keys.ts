import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseEnv } from "node:util";
import { InputError } from "@pilecheck/core/errors";
import { decode } from "@pilecheck/core/text/decode";
import { shellWord } from "../cli/hints.ts";
import { dataFolder, ensureDataFolder } from "../data-folder.ts";

/** These say where things are, and every command must agree on them. */
const NOT_KEYS = /^(?:HOME|PILECHECK_(?:HOME|TOKEN|SYSTEM_ROOT))$/;

export function keysFile(env: NodeJS.ProcessEnv): string {
  return join(dataFolder(env), "keys.env");
}

export function ensureKeysFile(env: NodeJS.ProcessEnv): void {
  ensureDataFolder(env);
  if (existsSync(keysFile(env))) return;
  const text = "# Keys for runs that have no shell, one NAME=value a line, such as TELEGRAM_BOT_TOKEN=…\n";
  writeFileSync(keysFile(env), text, { mode: 0o600 });
}

export function readKeys(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const file = keysFile(env);
  const mode = statSync(file, { throwIfNoEntry: false })?.mode;
  if (mode === undefined) return {};
  if (process.platform !== "win32" && mode & 0o077)
    throw new InputError(`Other users can open ${file}. Run: chmod 600 ${shellWord(file)}`);
  const entries = Object.entries(parseEnv(decode(readFileSync(file)) ?? ""));
  return Object.fromEntries(entries.filter(([name]) => !NOT_KEYS.test(name)));
}

/** A variable that is set already wins. */
export function withKeys(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return { ...readKeys(env), ...env };
}
