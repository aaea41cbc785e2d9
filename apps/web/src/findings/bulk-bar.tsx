import type { ReactNode } from "react";
import { formatCount } from "../text/format.ts";
import { Icon } from "../ui/icon.tsx";
import { DecisionBar } from "./decision-bar.tsx";
import type { Triage } from "./use-triage.ts";

export function BulkBar({ triage, total }: { triage: Triage; total: number }): ReactNode {
  const { ticked } = triage;
  return (
    <section className="bulk-bar" aria-label="Selected findings">
      <strong>{formatCount(ticked.size)} selected</strong>
      {ticked.size < total && (
        <button type="button" className="link" onClick={triage.tickAll}>
          Select all {formatCount(total)}
        </button>
      )}
      <button type="button" className="link" onClick={triage.clear}>
        Clear
      </button>
      <DecisionBar states={[...ticked.values()].map(({ state }) => state)} onDecide={triage.decide} />
      <button type="button" className="button" onClick={triage.copyPrompt}>
        <Icon name="copy" /> Copy as a prompt for my agent
      </button>
    </section>
  );
}
