import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

/** @type {(dir: string, files: Record<string, string>) => void} */
export function writeFiles(dir, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), text);
  }
}

/**
 * A clone in the sandbox, so that nothing that is measured can change the repository itself.
 * @param {string} repository
 * @param {import("../../scripts/lib/sandbox.mjs").Sandbox} sandbox
 * @returns {string}
 */
export function cloneInto(repository, { root, env }) {
  const copy = join(root, "project");
  execFileSync("git", ["clone", "--quiet", "--", resolve(repository), copy], { env });
  return copy;
}
