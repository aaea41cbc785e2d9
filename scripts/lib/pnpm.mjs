import { existsSync } from "node:fs";
import { dirname, join } from "node:path";

/** pnpm 11 does not run on Node 20. */
const PNPM = "pnpm@10.34.10";

/** Set while we install, because pnpm then runs the root's `prepare` script, which would install again. */
export const INSTALLING = "PILECHECK_INSTALLING";

/** npm hands its own flags to scripts. These describe the outer command (`npm install --global .`), not ours. */
const OUTER_SETTINGS = /^npm_config_(global|location|(local_)?prefix|loglevel|dry_run|json|force|omit|production)$/i;

/**
 * @param {NodeJS.ProcessEnv} env
 * @returns {NodeJS.ProcessEnv}
 */
export function installEnv(env) {
  const kept = Object.entries(env).filter(([name]) => !OUTER_SETTINGS.test(name));
  return { ...Object.fromEntries(kept), [INSTALLING]: "1" };
}

/**
 * Windows cannot start npx.cmd without a shell, so there Node runs the script behind it.
 * @returns {string[]}
 */
export function npx() {
  const script = join(dirname(process.execPath), "node_modules", "npm", "bin", "npx-cli.js");
  return existsSync(script) ? [process.execPath, script] : ["npx"];
}

/**
 * The command that installs exactly what the lockfile says, whatever NODE_ENV is, without asking anything.
 * @param {string[]} flags
 * @returns {string[]}
 */
export function pnpmInstall(...flags) {
  return [
    ...npx(),
    ...["--yes", "--prefer-offline", "--loglevel=error", PNPM],
    ...["install", "--frozen-lockfile", "--prod=false", "--loglevel=info", "--reporter=append-only"],
    ...["--config.confirm-modules-purge=false", "--config.optimistic-repeat-install=false", "--config.lockfile=true"],
    ...flags,
  ];
}
