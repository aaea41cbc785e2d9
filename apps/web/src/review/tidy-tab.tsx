import type { Edit, Tidy } from "@pilecheck/server/api";
import { type ReactNode, useState } from "react";
import { usePost } from "../api/requests.ts";
import { useProject } from "../shell/current-project.ts";
import { plural } from "../text/format.ts";
import { revealInvisible } from "../text/invisible.ts";
import { Card } from "../ui/card.tsx";
import { Fault } from "../ui/fault.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Notice } from "../ui/notice.tsx";
import { canUndo, EditCard } from "./edit-card.tsx";
import { useEdits, useTidy } from "./queries.ts";
import { TidyMeasures, TidyRemarks, TidyScores } from "./tidy-measures.tsx";
import { TidyProposal } from "./tidy-proposal.tsx";
import type { Proposal } from "./tidy-wording.ts";

/** A promotion waits for its hook and an addition is new text, so each of those is approved by itself. */
const BULK: { noun: string; operations: Proposal["operation"][] }[] = [
  { noun: "deletion", operations: ["cull"] },
  { noun: "rewrite", operations: ["compact", "clarify"] },
];

function Proposals({ projectId, proposals }: { projectId: string; proposals: Proposal[] }): ReactNode {
  const apply = usePost<Edit>(`/ui/projects/${projectId}/tidy/apply`);
  const [last] = useEdits(projectId, { limit: 1, offset: 0 }).data?.items ?? [];
  const groups = BULK.map(({ noun, operations }) => ({
    noun,
    ids: proposals.filter(({ operation }) => operations.includes(operation)).map(({ id }) => id),
  })).filter(({ ids }) => ids.length > 1);
  return (
    <>
      {last && last.id === apply.data?.id && canUndo(last) && (
        <div className="card">
          <EditCard key={last.id} edit={last} isOpen={false} />
        </div>
      )}
      <Fault error={apply.error} />
      {proposals.length === 0 ? (
        <Notice icon="check" tone="green" title="Nothing to propose" />
      ) : (
        <Card title="Proposals" aside={<span className="count">{proposals.length}</span>}>
          <div className="rows">
            {groups.length > 0 && (
              <div className="change change-actions">
                {groups.map(({ noun, ids }) => (
                  <button
                    key={noun}
                    type="button"
                    className="button"
                    disabled={apply.isPending}
                    onClick={() => apply.mutate({ ids })}
                  >
                    Approve all {plural(ids.length, noun)}
                  </button>
                ))}
              </div>
            )}
            {proposals.map((proposal) => (
              <TidyProposal
                key={proposal.id}
                proposal={proposal}
                isBusy={apply.isPending}
                onApprove={() => apply.mutate({ ids: [proposal.id] })}
              />
            ))}
          </div>
        </Card>
      )}
    </>
  );
}

function ModelBar({ projectId, tidy: { hasModel, skipped, sentShare } }: { projectId: string; tidy: Tidy }): ReactNode {
  const ask = usePost<unknown>(`/ui/projects/${projectId}/tidy/ask`);
  return (
    <>
      <div className="change-actions">
        {hasModel && sentShare > 0 && (
          <button type="button" className="button primary" disabled={ask.isPending} onClick={() => ask.mutate({})}>
            {ask.isPending ? "Asking…" : "Ask the model"}
          </button>
        )}
        <p className="faint">{skipped.map(({ what, why }) => `Not done: ${what}, because ${why}. `)}</p>
      </div>
      <Fault error={ask.error} />
    </>
  );
}

/** It stays when its proposals are applied, which is when it is needed. */
function CommitMessage({ message }: { message: string | null }): ReactNode {
  const [first, setFirst] = useState(message);
  if (message && message.length > (first?.length ?? 0)) setFirst(message);
  if (!first) return null;
  return (
    <Card title="The history that rewrites drop, as a commit message">
      <pre className="change-text">{revealInvisible(first)}</pre>
    </Card>
  );
}

export function TidyTab(): ReactNode {
  const { id } = useProject();
  return (
    <Loaded query={useTidy(id)}>
      {(tidy) => (
        <>
          <TidyMeasures tidy={tidy} />
          <ModelBar projectId={id} tidy={tidy} />
          <Proposals projectId={id} proposals={tidy.proposals} />
          <CommitMessage message={tidy.commitMessage} />
          <TidyRemarks title="Answers that were rejected" remarks={tidy.rejected} />
          <TidyRemarks title="Entries that the ladder kept" remarks={tidy.kept} />
          <TidyScores tidy={tidy} />
        </>
      )}
    </Loaded>
  );
}
