import type { Project } from "@pilecheck/server/api";
import type { ReactNode } from "react";
import { ServerStoppedError } from "../api/client.ts";
import { isAuditing, useStartRun } from "../api/projects.ts";
import { DeepAuditButton } from "../models/deep-audit-button.tsx";
import { Age } from "../ui/age.tsx";
import { Banner } from "../ui/banner.tsx";
import { Icon } from "../ui/icon.tsx";

export function AuditBar({ project }: { project: Project }): ReactNode {
  const start = useStartRun(project.id);
  const isBusy = start.isPending || isAuditing(project);
  const run = project.lastCompletedRun;
  const revision = run?.branch ?? run?.commit?.slice(0, 7);

  return (
    <>
      <header className="audit-bar">
        <span className="audit-path truncate" title={project.path}>
          {project.path}
        </span>
        {revision && (
          <span className="audit-revision">
            <Icon name="commit" />
            <span className="truncate">{revision}</span>
          </span>
        )}
        <span className="audit-age">
          {run?.finishedAt && (
            <>
              Audited <Age time={run.finishedAt} />
            </>
          )}
        </span>
        <button
          type="button"
          className={isBusy ? "button spinning" : "button"}
          disabled={isBusy}
          onClick={() => start.mutate()}
        >
          <Icon name="refresh" size={14} />
          {isBusy ? "Auditing…" : "Audit now"}
        </button>
        <DeepAuditButton projectId={project.id} />
      </header>
      {/* A stopped server has a banner of its own. */}
      {start.error && !(start.error instanceof ServerStoppedError) && (
        <Banner tone="red">
          <strong>The audit did not start.</strong> {start.error.message}
        </Banner>
      )}
    </>
  );
}
