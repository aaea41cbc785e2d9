import { chmodSync, cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { codeCacheOf } from "./code-cache.mjs";
import { StepError } from "./steps.mjs";

/** @typedef {import("esbuild").Metafile["outputs"]} Outputs */

const ENTRIES = {
  cli: "apps/server/src/cli/main.ts",
  "audit-worker": "apps/server/src/jobs/audit-worker.ts",
  index: "apps/server/src/index.ts",
};
/** The chunks of these modules, and all that they import at once, get a code cache: they are what an audit loads. */
const CACHED = /cli\/(?:main|run-audit)\.ts$|^packages\/core\/|\/(?:yaml|smol-toml|jsonc-parser)\//;
const SHEBANG = "#!/usr/bin/env node\n";
const LOADER = new URL("./chunk-loader.mjs", import.meta.url);

/**
 * The bundle's files in `dist`: entries, chunks and their caches.
 * @param {string} dist
 * @returns {string[]}
 */
export function bundledFiles(dist) {
  const names = existsSync(dist) ? readdirSync(dist) : [];
  return names.filter((name) => /\.js(?:\.cache)?$/.test(name)).sort();
}

/**
 * @param {Outputs} outputs
 * @returns {Set<string>}
 */
function cachedChunks(outputs) {
  const paths = new Set(Object.keys(outputs).filter((path) => CACHED.test(outputs[path]?.entryPoint ?? "")));
  for (const path of paths)
    for (const { path: imported, kind, external } of outputs[path]?.imports ?? [])
      if (kind === "import-statement" && !external) paths.add(imported);
  return new Set([...paths].map((path) => basename(path)));
}

/**
 * An ES module for each entry, which runs its chunk through the loader.
 * @param {Outputs} outputs
 * @returns {[name: string, text: string][]}
 */
function launchers(outputs) {
  const loader = readFileSync(LOADER, "utf8").replace(/^export /m, "");
  return Object.entries(ENTRIES).map(([name, source]) => {
    const [path = "", chunk] = Object.entries(outputs).find(([, { entryPoint }]) => entryPoint === source) ?? [];
    const exported = chunk?.exports.length ? `export const { ${chunk.exports.join(", ")} } = ` : "";
    const start = `${exported}chunkLoader(import.meta.url, ${name !== "index"})("./${basename(path)}");\n`;
    return [`${name}.js`, `${name === "cli" ? SHEBANG : ""}${loader}\n${start}`];
  });
}

/**
 * esbuild splits only ES modules, so each is then turned into the function that the loader calls.
 * @param {typeof import("esbuild")} esbuild
 * @param {import("esbuild").OutputFile} file
 * @returns {Promise<[name: string, text: string]>}
 */
async function toChunk(esbuild, { path, text }) {
  const { code } = await esbuild.transform(text.replace(/^#!.*/, ""), {
    sourcefile: basename(path),
    format: "cjs",
    target: "node20",
    supported: { "dynamic-import": false },
    define: { "import.meta.url": "__entryUrl" },
    // Names stay, for stack traces and for the packages that test a class by its name.
    minifyWhitespace: true,
    lineLimit: 200,
    logLevel: "error",
  });
  return [basename(path), `(function (module, require, __entryUrl) {"use strict";${code}\n})`];
}

/**
 * @param {string} root
 * @returns {Promise<Map<string, string | Buffer>>} By their names in dist.
 */
async function compile(root) {
  // Imported here because this module loads before anything is installed.
  const esbuild = await import("esbuild");
  try {
    const { outputFiles, metafile } = await esbuild.build({
      absWorkingDir: root,
      entryPoints: ENTRIES,
      outdir: "dist",
      // V8 tells sources apart by their length alone, so a cache must never meet other code under the same name.
      entryNames: "[name]-[hash]",
      bundle: true,
      splitting: true,
      format: "esm",
      platform: "node",
      target: "node20",
      // ES builds first: they shake, and some UMD builds (jsonc-parser's) hide their requires from a bundler.
      mainFields: ["module", "main"],
      external: ["better-sqlite3"],
      logLevel: "warning",
      metafile: true,
      write: false,
    });
    const chunks = await Promise.all(outputFiles.map((file) => toChunk(esbuild, file)));
    const cached = cachedChunks(metafile.outputs);
    /** @type {Map<string, string | Buffer>} */
    const files = new Map(chunks);
    for (const [name, text] of chunks) if (cached.has(name)) files.set(`${name}.cache`, codeCacheOf(text, name));
    return new Map([...files, ...launchers(metafile.outputs)]);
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
  mkdirSync(dist, { recursive: true });
  for (const [name, content] of files) writeFileSync(join(dist, name), content);
  chmodSync(join(dist, "cli.js"), 0o755);
  for (const name of bundledFiles(dist)) if (!files.has(name)) rmSync(join(dist, name));

  rmSync(join(dist, "migrations"), { recursive: true, force: true });
  cpSync(join(root, "apps/server/migrations"), join(dist, "migrations"), { recursive: true });
}
