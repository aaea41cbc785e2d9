import { isSecurityCheck } from "../checks/index.ts";
import type { ConfigLayer } from "./config.ts";

/** The project is what the `security` checks look at, so it sets neither their levels nor what they read. */
export function asProjectLayer({ exclude, levels, ...rest }: ConfigLayer): ConfigLayer {
  return {
    ...rest,
    ...(exclude && { projectExclude: exclude }),
    ...(levels && { levels: Object.fromEntries(Object.entries(levels).filter(([id]) => !isSecurityCheck(id))) }),
  };
}
