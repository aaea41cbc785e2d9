import { GradesCard } from "../trust/grades.tsx";
import "./overview.css";
import type { Run } from "@pilecheck/server/api";
import type { ReactNode } from "react";
import { ModelCard } from "../models/model-card.tsx";
import { useProject } from "../shell/current-project.ts";
import { formatBytes, plural } from "../text/format.ts";
import { Notice } from "../ui/notice.tsx";
import { Page } from "../ui/page.tsx";
import { InboxPreview } from "./inbox-preview.tsx";
import { LastChanges } from "./last-changes.tsx";
import { NotChecked } from "./not-checked.tsx";
import { PileFiles } from "./pile-files.tsx";
import { Scorecard } from "./scorecard.tsx";
import { Totals } from "./totals.tsx";

export function OverviewPage(): ReactNode {
  const { id, name, lastCompletedRun: run } = useProject();
  if (run.files.length === 0) {
    return (
      <Page title={name} lead="Nothing was audited.">
        <div className="card">
          <Notice icon="folder" title="No memory pile here">
            The audit found no CLAUDE.md, AGENTS.md, rules or agent notes that it could read for this folder.
          </Notice>
        </div>
        <NotChecked run={run} />
      </Page>
    );
  }

  return (
    <Page title={name} lead={describePile(run)}>
      <Totals />
      <div className="overview-columns">
        <div>
          <InboxPreview />
          <GradesCard />
          <LastChanges />
          <PileFiles files={run.files} />
        </div>
        <div>
          <Scorecard />
          <ModelCard projectId={id} />
          <NotChecked run={run} />
        </div>
      </div>
    </Page>
  );
}

function describePile({ files, claims }: Run): string {
  const bytes = files.reduce((sum, file) => sum + file.bytes, 0);
  return `${plural(claims ?? 0, "claim")} in ${plural(files.length, "file")}, ${formatBytes(bytes)} in all`;
}
