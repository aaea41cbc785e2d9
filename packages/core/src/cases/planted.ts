import type { Check } from "../checks/check.ts";
import type { Finding } from "../report/types.ts";
import { auditMap } from "./audit-map.ts";
import { EMPTY_HISTORY } from "./empty-history.ts";

/** What a check reports of the fault in its own example, or of that fault's clean twin. */
export async function findingsInExample({ id, example }: Check, side: "flagged" | "clean"): Promise<Finding[]> {
  const settings = { ...example.userSettings, levels: { [id]: "on" as const } };
  const history = example.inRepository && EMPTY_HISTORY;
  const { report } = await auditMap(example[side], { settings, ledger: example.ledger, history });
  return report.findings.filter(({ check }) => check === id);
}
