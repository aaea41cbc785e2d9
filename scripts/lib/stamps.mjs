import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const NEVER_INPUT = new Set(["node_modules", "test"]);

/**
 * The files at or under `paths`, relative to `root` and in a fixed order. Tests and packages are left out.
 * @param {string} root
 * @param {string[]} paths
 * @returns {string[]}
 */
export function listFiles(root, paths) {
  return paths.flatMap((path) => {
    const stat = statSync(join(root, path), { throwIfNoEntry: false });
    if (!stat?.isDirectory()) return stat ? [path] : [];
    const names = readdirSync(join(root, path)).sort();
    const inSource = path.split("/").includes("src");
    const children = names.filter((name) => inSource || !NEVER_INPUT.has(name)).map((name) => `${path}/${name}`);
    return listFiles(root, children);
  });
}

/**
 * A digest of names and contents. Times play no part, since a change of branch rewrites them.
 * @param {string} root
 * @param {string[]} paths
 * @returns {string}
 */
export function digest(root, paths) {
  const hash = createHash("sha256");
  for (const file of listFiles(root, paths)) {
    const bytes = readFileSync(join(root, file));
    hash.update(`${file}\0${bytes.length}\0`).update(bytes);
  }
  return hash.digest("hex");
}

/**
 * Does `work` unless the stamp shows that it already turned these inputs into these outputs.
 * @param {string} stamp The file that remembers.
 * @param {{ inputs: () => string, outputs: () => string, work: () => Promise<void> }} task
 * @returns {Promise<void>}
 */
export async function refresh(stamp, { inputs, outputs, work }) {
  // Taken before the work, so that a file saved meanwhile counts as a change next time.
  const before = inputs();
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === `${before} ${outputs()}`) return;
  rmSync(stamp, { force: true });
  await work();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, `${before} ${outputs()}`);
}
