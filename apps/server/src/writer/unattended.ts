import { isDeepStrictEqual } from "node:util";
import { diffOf } from "@pilecheck/core/edits/hunks";
import { maskSecrets } from "@pilecheck/core/text/secrets";
import { type StoredEdit, selectEdits } from "../db/edits.ts";
import { recordEdit } from "./record.ts";
import { type Candidate, intentOf } from "./screen.ts";
import type { Desk, Site } from "./site.ts";
import { writeEdit } from "./write.ts";

/** Once, however often the same fix fails the same rule. */
function hold(desk: Desk, site: Site, candidate: Candidate): void {
  const { finding, fix, breach } = candidate;
  if (!breach) return;
  const [last] = selectEdits(desk.db, { project: site.dir, fingerprint: finding.fingerprint });
  if (last?.rule === breach.rule && isDeepStrictEqual(last.diff, diffOf(fix))) return;
  recordEdit(desk, intentOf(site, "unattended", [candidate]), [], {
    event: "held",
    rule: breach.rule,
    why: maskSecrets(breach.why),
  });
}

/** The fixes that passed become one edit, so that one undo takes them all back. The others wait for a person. */
export async function applyScreened(
  desk: Desk,
  site: Site,
  candidates: readonly Candidate[],
): Promise<StoredEdit | undefined> {
  for (const candidate of candidates) hold(desk, site, candidate);
  const passed = candidates.filter(({ breach }) => !breach);
  return passed.length > 0 ? writeEdit(desk, intentOf(site, "unattended", passed)) : undefined;
}
