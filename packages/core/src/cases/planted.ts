import type { Check } from "../checks/check.ts";
import type { Finding } from "../report/types.ts";
import { auditMap } from "./audit-map.ts";
import { mapHistory } from "./map-history.ts";

/** What a check reports of the fault in its own example, or of that fault's clean twin. */
export async function findingsInExample({ id, example }: Check, side: "flagged" | "clean"): Promise<Finding[]> {
  const settings = { ...example.userSettings, levels: { [id]: "on" as const } };
  const history = example.earlier
    ? mapHistory([example.earlier, example[side]])
    : example.inRepository && mapHistory([]);
  const { report } = await auditMap(example[side], { settings, ledger: example.ledger, history });
  return report.findings.filter(({ check }) => check === id);
}
