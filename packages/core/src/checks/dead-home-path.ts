import { machinePaths } from "../evidence/paths/machine-paths.ts";
import { cite, defineCheck, type Verdict } from "./check.ts";

const NOTE = "~/.claude/projects/-w-shop/memory/MEMORY.md";

export const deadHomePath = defineCheck({
  id: "dead-home-path",
  kind: "stale",
  finds: "A `~/` or absolute path, in your own notes, that is not on this machine.",
  why: "The agent goes looking for a tool or a checkout that has since been moved or removed.",
  example: {
    flagged: { [NOTE]: "Back up with `~/bin/backup.sh`." },
    clean: { [NOTE]: "On the build server, back up with `~/bin/backup.sh`." },
  },
  needs: { paths: machinePaths },
  run(_facts, { paths }) {
    return paths.map(({ statement, span, path, exists }): Verdict => {
      if (exists) return { confirmed: { file: statement.file, span }, evidence: `${path} exists` };

      return {
        subject: [path],
        severity: "yellow",
        message: `${path} is not on this machine`,
        action: `Update the path in ${statement.file.path}`,
        cites: [cite(statement, span)],
      };
    });
  },
});
