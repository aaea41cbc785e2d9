import type { Finding } from "@pilecheck/server/api";
import { type ReactNode, useEffect, useEffectEvent } from "react";
import { Link } from "react-router";
import { useProject } from "../shell/current-project.ts";
import { Prose } from "../ui/prose.tsx";
import { findingsPath } from "./filters.ts";
import { describeState } from "./state-badge.tsx";
import { viewOf } from "./views.ts";

const SHOWN_MS = 6000;

/** Says where a decided finding went, since it leaves the list at once. */
export function DecisionToast({ finding, onDismiss }: { finding: Finding | null; onDismiss: () => void }): ReactNode {
  const project = useProject();
  const dismiss = useEffectEvent(onDismiss);
  useEffect(() => {
    if (!finding) return;
    const timer = setTimeout(() => dismiss(), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [finding]);

  return (
    <div className="toast" role="status">
      {finding && (
        <>
          <strong>{finding.state === "open" ? "Reopened" : describeState(finding)}</strong>
          <span className="truncate faint">
            <Prose text={finding.message} />
          </span>
          <Link className="link" to={findingsPath(project, { view: viewOf(finding) }, finding.id)} onClick={onDismiss}>
            Show
          </Link>
        </>
      )}
    </div>
  );
}
