import { binOf } from "./paths.mjs";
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
