import { hookScripts } from "../evidence/paths/hooks.ts";
import { citeLines, defineCheck, type Verdict } from "./check.ts";
import { removalReceipt, removalWording } from "./removal-wording.ts";

const SETTINGS = '{ "hooks": { "Stop": [{ "hooks": [{ "type": "command", "command": "bash scripts/tidy.sh" }] }] } }';

export const deadHook = defineCheck({
  id: "dead-hook",
  kind: "stale",
  finds: "A hook in an agent's settings that runs a script which does not exist.",
  why: "The hook fails each time, so whatever it should guard or add is left undone.",
  example: {
    flagged: { ".claude/settings.json": SETTINGS },
    clean: { ".claude/settings.json": SETTINGS, "scripts/tidy.sh": "" },
  },
  needs: { scripts: hookScripts },
  run(_facts, { scripts }) {
    return scripts.flatMap(({ file, span, path, status, removal }): Verdict[] => {
      if (status !== "absent") return status === "hidden" ? [{ unverified: [path] }] : [];
      return [
        {
          subject: [path],
          severity: "red",
          message: `A hook runs ${path}, which ${removal ? removalWording(removal) : "does not exist"}`,
          action: `Correct or remove the hook in ${file.path}`,
          cites: [citeLines(file, span)],
          proof: [removal ? removalReceipt(removal) : { source: "code", file: ".", quote: `has no ${path}` }],
        },
      ];
    });
  },
});
