import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = resolve(fileURLToPath(import.meta.url), "../../..");
export const DIST = join(ROOT, "dist");
/** Stamps and the lock. It lies in node_modules so that it goes when the packages do. */
export const STATE = join(ROOT, "node_modules", ".pilecheck");

/**
 * The script behind a package's command. Running it with Node itself needs no shell and no PATH.
 * @param {string} name
 * @param {string} command
 * @param {string} [workspace] The folder that depends on the package.
 * @returns {string}
 */
export function binOf(name, command, workspace = ".") {
  const folder = join(ROOT, workspace, "node_modules", name);
  return join(folder, JSON.parse(readFileSync(join(folder, "package.json"), "utf8")).bin[command]);
}
