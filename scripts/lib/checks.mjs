import { join } from "node:path";
import { binOf, DIST } from "./paths.mjs";
import { npx } from "./pnpm.mjs";
import { run } from "./steps.mjs";

/** The page is checked apart, since it has the browser's globals and the rest must not. */
const TYPESCRIPT_PROJECTS = ["tsconfig.json", "apps/web/tsconfig.json"];

/**
 * @param {string[]} args
 * @returns {Promise<boolean>}
 */
export async function lint(args = []) {
  return (await run([process.execPath, binOf("@biomejs/biome", "biome"), "check", "--error-on-warnings", ...args])).ok;
}

/**
 * @param {string[]} args
 * @returns {Promise<boolean>}
 */
export function format(args = []) {
  return lint(["--write", ...args]);
}

/**
 * @param {string[]} args
 * @returns {Promise<boolean>}
 */
export async function typecheck(args = []) {
  const results = [];
  for (const project of TYPESCRIPT_PROJECTS) {
    results.push(await run([process.execPath, binOf("typescript", "tsc"), "--project", project, ...args]));
  }
  return results.every((result) => result.ok);
}

/**
 * Lists unused files, exports and dependencies. The knip that runs on Node 20 needs an older TypeScript than ours, so
 * both are fetched apart.
 * @param {string[]} args
 * @returns {Promise<boolean>}
 */
export async function unused(args = []) {
  const packages = ["knip@5.88.1", "typescript@5.9.3", "@types/node@20.19.43"].map((name) => `--package=${name}`);
  return (await run([...npx(), "--yes", "--prefer-offline", "--loglevel=error", ...packages, "knip", ...args])).ok;
}

/**
 * Has the built program audit this project's own AGENTS.md.
 * @param {NodeJS.ProcessEnv} env
 * @returns {Promise<boolean>}
 */
export async function auditOwnPile(env) {
  const flags = ["--no-home", "--scorecard", "--fail-on", "red"];
  return (await run([process.execPath, join(DIST, "cli.js"), "audit", ...flags], { env })).ok;
}
