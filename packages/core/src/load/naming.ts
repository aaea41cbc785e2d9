import type { PileFile } from "../pile/pile.ts";
import { nameOf } from "../tree/paths.ts";

/** An agent's own notes lie in a folder whose long name would swamp a message. */
export function briefName({ origin, path }: PileFile): string {
  return origin === "memory" ? nameOf(path) : path;
}

/** For a fingerprint, which must not depend on where the project lies, as these two kinds of path do. */
export function subjectName({ origin, path, agents }: PileFile): string {
  return origin === "memory" || origin === "ancestor" ? [origin, ...agents, nameOf(path)].join(" ") : path;
}
