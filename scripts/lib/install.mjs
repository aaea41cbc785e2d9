import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, STATE } from "./paths.mjs";
import { installEnv, pnpmInstall } from "./pnpm.mjs";
import { digest, refresh } from "./stamps.mjs";
import { announce, runOrFail } from "./steps.mjs";

/**
 * @param {string} root
 * @returns {string[]}
 */
function workspaces(root) {
  const nested = ["apps", "packages"].flatMap((group) =>
    readdirSync(join(root, group)).map((name) => `${group}/${name}`),
  );
  return [".", "e2e", ...nested.sort()].filter((folder) => existsSync(join(root, folder, "package.json")));
}

/**
 * The direct dependencies that are not on disk.
 * @param {string} root
 * @returns {string[]}
 */
export function missingPackages(root) {
  return workspaces(root).flatMap((folder) => {
    const manifest = JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8"));
    return Object.keys({ ...manifest.dependencies, ...manifest.devDependencies })
      .map((name) => `${folder}/node_modules/${name}`)
      .filter((path) => !existsSync(join(root, path)));
  });
}

/**
 * Installs the packages without running their scripts: only SQLite has one that matters, and it may fail alone.
 * @returns {Promise<void>}
 */
export function install() {
  const manifests = workspaces(ROOT).map((folder) => `${folder}/package.json`);
  return refresh(join(STATE, "install"), {
    inputs: () =>
      [process.platform, process.arch, digest(ROOT, ["pnpm-lock.yaml", "pnpm-workspace.yaml", ...manifests])].join(),
    outputs: () => missingPackages(ROOT).join(),
    work: () => {
      announce("installing packages");
      return runOrFail(
        pnpmInstall("--ignore-scripts"),
        "the packages could not be installed. Mend the cause above (most often the network) and run this again.",
        { env: installEnv(process.env) },
      );
    },
  });
}
