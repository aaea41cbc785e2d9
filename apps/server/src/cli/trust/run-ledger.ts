import { resolveProjectFolder } from "@pilecheck/core";
import { selectProjectAt } from "../../db/projects.ts";
import { listLedger, recordRuling } from "../../services/ledger.ts";
import { inMainCheckout } from "../../services/projects.ts";
import type { EntryFlags } from "../commands/trust.ts";
import { tellDashboard, withDesk } from "../desk.ts";
import { commandHint, shellWord } from "../hints.ts";
import { say, sayJson } from "../output.ts";

async function projectAt(dir: string): Promise<string> {
  return inMainCheckout(await resolveProjectFolder(dir), process.env);
}

export async function runLedgerList(dir: string, { json }: { json?: true }): Promise<void> {
  const project = await projectAt(dir);
  await withDesk(false, async (desk) => {
    const entries = listLedger(desk, project);
    if (json) return sayJson(entries);
    if (entries.length === 0) say(`The ledger of ${project} is empty.`);
    for (const { id, at, verdict, inForce, claim, evidence } of entries) {
      const standing = inForce || verdict === "open" ? verdict : `was ${verdict}`;
      say(`${id}  ${at.slice(0, 10)}  ${standing}: ${claim}`, `  Evidence: ${evidence}`);
    }
  });
}

export async function runLedgerAdd(claim: string, { dir, verdict, evidence, corrects }: EntryFlags): Promise<void> {
  const project = await projectAt(dir);
  await withDesk(true, async (desk) => {
    const ruling = { claim, verdict, evidence, about: null, folder: "" };
    const { id } = recordRuling(desk, ruling, { project, corrects: corrects ?? null });
    say(`Recorded ${id} as ${verdict} in the ledger of ${project}`);
    if (!selectProjectAt(desk.db, project))
      say(`Only saved runs check the ledger. To start them: ${commandHint(`serve ${shellWord(project)}`)}`);
    await tellDashboard(desk, project);
  });
}
