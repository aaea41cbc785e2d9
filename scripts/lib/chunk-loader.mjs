// Copied into each entry of dist/. Node 20 keeps no compiled code for ES modules, so the chunks are plain functions
// that V8 can restore from the cache that the build wrote. The cache of another version of Node is passed over.

// An `import` of node:fs would load its streams and promises too.
const { existsSync, readFileSync } = process.getBuiltinModule("node:fs");
const { createRequire } = process.getBuiltinModule("node:module");
const { fileURLToPath } = process.getBuiltinModule("node:url");
const { Script } = process.getBuiltinModule("node:vm");

/**
 * @param {string} entryUrl
 * @returns {(name: string) => unknown} A `require` that also knows the chunks beside the entry.
 */
export function chunkLoader(entryUrl) {
  const requirePackage = createRequire(entryUrl);
  /** @type {Map<string, { exports: unknown }>} */
  const loaded = new Map();

  return function load(name) {
    if (!name.startsWith("./")) return requirePackage(name);
    const known = loaded.get(name);
    if (known) return known.exports;
    const filename = fileURLToPath(new URL(name, entryUrl));
    const cache = `${filename}.cache`;
    const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
    const module = { exports: {} };
    const run = new Script(readFileSync(filename, "utf8"), { filename, cachedData }).runInThisContext();
    run(module, load, entryUrl);
    loaded.set(name, module);
    return module.exports;
  };
}
