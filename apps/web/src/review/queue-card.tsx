import type { QueueEvidence, QueueItem } from "@pilecheck/server/api";
import { type ReactNode, useState } from "react";
import { usePost } from "../api/requests.ts";
import { ReceiptCard } from "../findings/receipt-list.tsx";
import { plural } from "../text/format.ts";
import { revealInvisible } from "../text/invisible.ts";
import { Age } from "../ui/age.tsx";
import { Badge } from "../ui/badge.tsx";
import { Fault } from "../ui/fault.tsx";
import { Icon } from "../ui/icon.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Prose } from "../ui/prose.tsx";
import { SeverityIcon } from "../ui/severity-icon.tsx";
import { Diff } from "./diff.tsx";
import { useEvidence } from "./queue-queries.ts";

const KINDS: Record<QueueItem["kind"], { label: string; approve: string; reject: string }> = {
  proposal: { label: "Agent's proposal", approve: "Approve and write", reject: "Reject" },
  intake: { label: "Intake", approve: "Approve and copy in", reject: "Reject" },
  integrity: { label: "Changed file", approve: "Approve", reject: "Restore approved text" },
};

const APPROVALS = { person: "Approved", edit: "Approved: pilecheck's edit", commit: "Approved: your commit" };
const MAX_RECEIPTS = 4;

function Findings({ findings, checksFailed }: QueueEvidence): ReactNode {
  return (
    <>
      <p className="queue-verdict">
        {findings.length > 0
          ? `It brings ${plural(findings.length, "finding")}:`
          : "No conflict was found, which does not make it true or safe."}
        {checksFailed.length > 0 && ` These checks failed: ${checksFailed.join(", ")}.`}
      </p>
      {findings.map(({ fingerprint, severity, message, receipts }) => (
        <div key={fingerprint} className="queue-finding">
          <p>
            <SeverityIcon severity={severity} />
            <span>
              <Prose text={message} />
            </span>
          </p>
          <div className="receipts">
            {receipts.slice(0, MAX_RECEIPTS).map((receipt) => (
              <ReceiptCard key={JSON.stringify(receipt)} receipt={receipt} excerpt={null} path={null} />
            ))}
          </div>
        </div>
      ))}
    </>
  );
}

/** The buttons come after the diff and the findings, and only with them. */
function Decision({ item: { id, kind } }: { item: QueueItem }): ReactNode {
  const decide = usePost<QueueItem>(`/ui/queue/${id}/decision`);
  return (
    <Loaded query={useEvidence(id)}>
      {(evidence) => (
        <>
          {evidence.diff.length > 0 && <Diff diff={evidence.diff} />}
          {evidence.refusal === null && <Findings {...evidence} />}
          <Fault error={evidence.refusal === null ? decide.error : new Error(evidence.refusal)} />
          <div className="change-actions">
            <button
              type="button"
              className="button primary"
              disabled={decide.isPending || evidence.refusal !== null}
              onClick={() => decide.mutate({ action: "approve" })}
            >
              <Icon name="check" /> {KINDS[kind].approve}
            </button>
            <button
              type="button"
              className="button"
              disabled={decide.isPending}
              onClick={() => decide.mutate({ action: "reject" })}
            >
              <Icon name="reject" /> {KINDS[kind].reject}
            </button>
          </div>
        </>
      )}
    </Loaded>
  );
}

export function QueueCard({ item, startsOpen = false }: { item: QueueItem; startsOpen?: boolean }): ReactNode {
  const { kind, state, title, source, files, createdAt, decidedAt, decidedBy } = item;
  const [isAsked, setAsked] = useState(false);
  const isOpen = state === "waiting" && (startsOpen || isAsked);
  return (
    <section className="change" aria-label={title}>
      <header>
        <div>
          <p className="change-title">
            <Prose text={title} />
          </p>
          <p className="change-facts">
            {state === "waiting" ? (
              <Badge tone="accent">{KINDS[kind].label}</Badge>
            ) : (
              <Badge tone={state === "approved" ? "green" : "neutral"}>
                {state === "approved" ? APPROVALS[decidedBy ?? "person"] : "Rejected"}
              </Badge>
            )}
            <span>
              <Age time={decidedAt ?? createdAt} />
              {source !== null && ` · Source: ${revealInvisible(source)}`}
            </span>
          </p>
        </div>
        {state === "waiting" && !isOpen && (
          <button type="button" className="button" onClick={() => setAsked(true)}>
            Read and decide
          </button>
        )}
      </header>
      {kind === "intake" && (
        <details>
          <summary>SHA-256 of {plural(files.length, "file")}</summary>
          <p className="change-text">{files.map(({ path, hash }) => `${hash}  ${revealInvisible(path)}`).join("\n")}</p>
        </details>
      )}
      {isOpen && <Decision item={item} />}
    </section>
  );
}
