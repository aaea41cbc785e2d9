// Copied into each entry of dist/. Node 20 keeps no compiled code for ES modules, so the chunks are plain functions
// that V8 can restore from the cache that the build wrote. The cache of another version of Node is passed over.

// An `import` of node:fs would load its streams and promises too.
const { existsSync, readFileSync } = process.getBuiltinModule("node:fs");
const { createRequire } = process.getBuiltinModule("node:module");
const { fileURLToPath } = process.getBuiltinModule("node:url");
const { Script } = process.getBuiltinModule("node:vm");

// V8 invests in code that will run for long, and an audit ends before that pays. Inlining took a quarter of a large
// audit's CPU time, and optimising functions that were hardly warm another fifth. Each of a thousand regular expressions
// was compiled twice, first to bytecode.
const SHORT_RUN_FLAGS = "--no-turbo-inlining --interrupt-budget=300000 --regexp-tier-up-ticks=0";
const DEFAULT_FLAGS = "--turbo-inlining --interrupt-budget=67584 --regexp-tier-up-ticks=1";

/**
 * A code cache, ours or Node's own, holds only under the default flags. So those return while code is compiled.
 * @template T
 * @param {() => T} compile
 * @returns {T}
 */
function compileThenTune(compile) {
  const { setFlagsFromString } = process.getBuiltinModule("node:v8");
  setFlagsFromString(DEFAULT_FLAGS);
  try {
    return compile();
  } finally {
    setFlagsFromString(SHORT_RUN_FLAGS);
  }
}

/**
 * @param {string} entryUrl
 * @param {boolean} ownsProcess A library leaves V8's flags alone.
 * @returns {(name: string) => unknown} A `require` that also knows the chunks beside the entry.
 */
export function chunkLoader(entryUrl, ownsProcess) {
  // The flags were measured on Node 20, and another V8 may not know them.
  /** @type {typeof compileThenTune} */
  const compiled = ownsProcess && process.versions.v8.startsWith("11.") ? compileThenTune : (compile) => compile();
  const requirePackage = createRequire(entryUrl);
  /** @type {Map<string, { exports: unknown }>} */
  const loaded = new Map();

  return function load(name) {
    if (!name.startsWith("./")) return compiled(() => requirePackage(name));
    const known = loaded.get(name);
    if (known) return known.exports;
    const filename = fileURLToPath(new URL(name, entryUrl));
    const cache = `${filename}.cache`;
    const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
    const module = { exports: {} };
    const script = compiled(() => new Script(readFileSync(filename, "utf8"), { filename, cachedData }));
    script.runInThisContext()(module, load, entryUrl);
    loaded.set(name, module);
    return module.exports;
  };
}
