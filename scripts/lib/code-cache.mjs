import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";

/**
 * V8's compiled form of a script, with the body of every function, and not only of those that have run.
 * @param {string} source
 * @param {string} filename Stack traces take it from the cache.
 * @returns {Buffer}
 */
export function codeCacheOf(source, filename) {
  setFlagsFromString("--no-lazy");
  const script = new Script(source, { filename });
  // A cache holds only under the flags that are set when it is taken.
  setFlagsFromString("--lazy");
  return script.createCachedData();
}
