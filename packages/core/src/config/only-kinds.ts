import { CHECKS } from "../checks/index.ts";
import type { Kind } from "../report/types.ts";
import type { Config } from "./config.ts";

/** Levels that switch off every check of another kind. */
export function onlyKinds(kinds: readonly Kind[]): Config["levels"] {
  return Object.fromEntries(CHECKS.filter(({ kind }) => !kinds.includes(kind)).map(({ id }) => [id, "off"]));
}
