import { setFlagsFromString } from "node:v8";

/**
 * V8 invests in code that will run for long. One audit ends before that pays: inlining took a quarter of a large
 * audit's CPU time, and each regular expression was compiled twice, first to bytecode.
 * Call this once the engine has loaded, since a code cache holds only under the flags that it was made with.
 */
export function tuneForShortRun(): void {
  // These were measured on Node 20, and another V8 may not know them.
  if (process.versions.v8.startsWith("11.")) setFlagsFromString("--no-turbo-inlining --regexp-tier-up-ticks=0");
}
