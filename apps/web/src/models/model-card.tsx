import "./models.css";
import type { DeepAudit, ModelActivity } from "@pilecheck/server/api";
import type { ReactNode } from "react";
import { formatCount, plural } from "../text/format.ts";
import { Age } from "../ui/age.tsx";
import { Card } from "../ui/card.tsx";
import { Prose } from "../ui/prose.tsx";
import { useDismissed, useModelActivity } from "./queries.ts";
import { Verdict } from "./verdict.tsx";

function describeSpend({ calls, failed, cached, inputTokens, outputTokens, cost }: ModelActivity["total"]): string {
  return [
    `${plural(calls, "call")}${failed > 0 ? ` (${formatCount(failed)} failed)` : ""}`,
    cached > 0 && `${formatCount(cached)} from memory`,
    plural(inputTokens + outputTokens, "token"),
    cost === null ? "cost unknown" : `$${cost.toFixed(2)}`,
  ]
    .filter(Boolean)
    .join(", ");
}

/** Nothing until a project has had a deep audit. */
export function ModelCard({ projectId }: { projectId: string }): ReactNode {
  const activity = useModelActivity(projectId).data;
  if (!activity?.latest) return null;
  const { latest, audits, total } = activity;
  return (
    <Card
      title="Last deep audit"
      aside={
        <span className="faint">{latest.status === "running" ? "Under way" : <Age time={latest.startedAt} />}</span>
      }
    >
      <div className="model-card">
        <Outcome audit={latest} />
        {audits > 1 && (
          <p className="faint">
            All {formatCount(audits)}: {describeSpend(total)}
          </p>
        )}
        <Dismissed projectId={projectId} />
      </div>
    </Card>
  );
}

function Outcome({ audit: { error, usage, milliseconds, deferred } }: { audit: DeepAudit }): ReactNode {
  if (error) return <p className="fault">{error}</p>;
  if (!usage) return <p className="faint">What it spent shows here when it ends.</p>;
  return (
    <>
      {usage.models.map((spend) => (
        <p key={spend.name}>
          <strong>{spend.name}</strong>: {describeSpend(spend)}
        </p>
      ))}
      <p className="faint">
        It took {((milliseconds ?? 0) / 1000).toFixed(1)} s.
        {usage.dropped > 0 && ` ${plural(usage.dropped, "answer")} dropped for a quote that is not in the file.`}
      </p>
      {deferred.map(({ what, why }) => (
        <p key={what + why}>
          <strong>Deferred:</strong> <Prose text={`${what}: ${why}`} />
        </p>
      ))}
    </>
  );
}

function Dismissed({ projectId }: { projectId: string }): ReactNode {
  const findings = useDismissed(projectId).data ?? [];
  if (findings.length === 0) return null;
  return (
    <details>
      <summary>{plural(findings.length, "finding")} dismissed by the judge</summary>
      {findings.map((finding) => (
        <article key={finding.id}>
          <p>
            <Prose text={finding.message} />
          </p>
          <Verdict finding={finding} />
        </article>
      ))}
    </details>
  );
}
