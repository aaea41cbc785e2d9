import { resolve } from "node:path";
import { resolveProjectFolder } from "@pilecheck/core";
import { tallyOf } from "@pilecheck/core/report/markdown";
import { plural } from "@pilecheck/core/text/wording";
import { linesBrought } from "../../mcp/for-agent.ts";
import { quarantineOf, takeIn } from "../../review/intake.ts";
import type { IntakeFlags } from "../commands/agents.ts";
import { withDesk } from "../desk.ts";
import { commandHint, shellWord } from "../hints.ts";
import { say } from "../output.ts";
import { queueIn } from "./queue-desk.ts";

export async function runIntake(path: string, { project, to }: IntakeFlags): Promise<void> {
  const dir = await resolveProjectFolder(project);
  await withDesk(true, async (desk) => {
    const { item, trial } = await queueIn(desk, dir, (site) => takeIn(desk, site, resolve(path), to));
    say(
      `Copied ${plural(item.files.length, "file")} to ${quarantineOf(desk.env, item.id)}. Once approved:`,
      ...item.files.map((file) => `  ${file.path}  SHA-256 ${file.hash}`),
      "",
      `It would bring ${tallyOf(trial.results.map(({ finding }) => finding))}.`,
      // An agent may be the one that runs this command.
      ...linesBrought(trial.after, trial.results),
      "",
      `Nothing is in the project yet. Read it and decide under Review: ${commandHint(`serve ${shellWord(item.project)}`)}`,
    );
  });
}
