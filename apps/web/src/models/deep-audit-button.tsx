import "./models.css";
import type { DeepAudit } from "@pilecheck/server/api";
import { type ReactNode, useState } from "react";
import { formatCount, plural } from "../text/format.ts";
import { DeepAuditDialog } from "./deep-audit-dialog.tsx";
import { useDeepAuditAction, useModelActivity } from "./queries.ts";

export function DeepAuditButton({ projectId }: { projectId: string }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const latest = useModelActivity(projectId).data?.latest;
  const stop = useDeepAuditAction(projectId, "/stop");

  if (latest?.status === "running") {
    return (
      <span className="deep-progress">
        <progress aria-label="Deep audit" value={latest.progress?.filesRead} max={latest.progress?.files} />
        <span role="status">{describe(latest.progress)}</span>
        <button type="button" className="button" disabled={stop.isPending} onClick={() => stop.mutate({})}>
          Stop
        </button>
      </span>
    );
  }
  return (
    <>
      <button type="button" className="button" onClick={() => setAsking(true)}>
        Deep audit
      </button>
      {isAsking && <DeepAuditDialog projectId={projectId} onClose={() => setAsking(false)} />}
    </>
  );
}

function describe(progress: DeepAudit["progress"]): string {
  if (!progress) return "Starting…";
  const read = `${formatCount(progress.filesRead)} of ${plural(progress.files, "note")} read`;
  return progress.stage === "judging" ? `${read}, judging` : read;
}
