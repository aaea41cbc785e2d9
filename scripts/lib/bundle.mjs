import { chmodSync, cpSync, existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { StepError } from "./steps.mjs";

const ENTRIES = {
  cli: "apps/server/src/cli/main.ts",
  "audit-worker": "apps/server/src/jobs/audit-worker.ts",
  index: "apps/server/src/index.ts",
};
const SHEBANG = "#!/usr/bin/env node\n";
/** Bundled CommonJS packages call `require`, which an ES module lacks. */
const BANNER =
  'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);';

/**
 * The bundle's scripts in `dist`, entries and chunks alike.
 * @param {string} dist
 * @returns {string[]}
 */
export function bundledFiles(dist) {
  const names = existsSync(dist) ? readdirSync(dist) : [];
  return names.filter((name) => name.endsWith(".js")).sort();
}

/**
 * @param {string} root
 * @returns {Promise<import("esbuild").OutputFile[]>}
 */
async function compile(root) {
  // Imported here because this module loads before anything is installed.
  const esbuild = await import("esbuild");
  try {
    const { outputFiles } = await esbuild.build({
      absWorkingDir: root,
      entryPoints: ENTRIES,
      outdir: "dist",
      bundle: true,
      splitting: true,
      format: "esm",
      platform: "node",
      target: "node20",
      // ES builds first: they shake, and some UMD builds (jsonc-parser's) hide their requires from a bundler.
      mainFields: ["module", "main"],
      external: ["better-sqlite3"],
      banner: { js: BANNER },
      logLevel: "warning",
      write: false,
    });
    return outputFiles;
  } catch (error) {
    if (error instanceof Error && "errors" in error) throw new StepError("the build failed: see the errors above.");
    throw error;
  } finally {
    await esbuild.stop();
  }
}

/**
 * Bundles the program into `root`/dist, beside its migrations. A failed build leaves the last one as it was.
 * @param {string} root
 * @returns {Promise<void>}
 */
export async function bundle(root) {
  const files = await compile(root);
  const dist = join(root, "dist");
  const cli = join(dist, "cli.js");
  mkdirSync(dist, { recursive: true });
  for (const { path, text } of files) {
    writeFileSync(path, path === cli && !text.startsWith("#!") ? SHEBANG + text : text);
  }
  chmodSync(cli, 0o755);

  const written = new Set(files.map((file) => file.path));
  for (const name of bundledFiles(dist)) if (!written.has(join(dist, name))) rmSync(join(dist, name));

  rmSync(join(dist, "migrations"), { recursive: true, force: true });
  cpSync(join(root, "apps/server/migrations"), join(dist, "migrations"), { recursive: true });
}
