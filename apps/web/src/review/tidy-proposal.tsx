import type { ReactNode } from "react";
import { revealInvisible } from "../text/invisible.ts";
import { Badge } from "../ui/badge.tsx";
import { Prose } from "../ui/prose.tsx";
import { Diff } from "./diff.tsx";
import { OPERATIONS, type Proposal, RUNGS } from "./tidy-wording.ts";

interface TidyProposalProps {
  proposal: Proposal;
  isBusy: boolean;
  onApprove(): void;
}

export function TidyProposal({ proposal, isBusy, onApprove }: TidyProposalProps): ReactNode {
  const { operation, rung, reason, evidence, draft, via, file, line, diff } = proposal;
  const { label, tone, approve } = OPERATIONS[operation];
  return (
    <section className="change" aria-label={`${label} at ${file}:${line}`}>
      <header>
        <div>
          <p className="change-title">
            <Prose text={reason} />
          </p>
          <p className="change-facts">
            <Badge tone={tone}>{label}</Badge>
            {via === "model" && <Badge>From a model</Badge>}
            {rung && RUNGS[rung]}
          </p>
        </div>
        <button type="button" className="button" disabled={isBusy} onClick={onApprove}>
          {approve}
        </button>
      </header>
      {evidence && (
        <p className="faint">
          Evidence: <Prose text={evidence} />
        </p>
      )}
      {draft && (
        <>
          <p>
            First set up <Prose text={draft.name} />. This is a draft to read, and pilecheck does not install it.
          </p>
          <pre className="change-text">{revealInvisible(draft.text)}</pre>
        </>
      )}
      <Diff diff={diff} />
    </section>
  );
}
