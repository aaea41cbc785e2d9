import "./finding-pane.css";
import type { Finding, FindingView } from "@pilecheck/server/api";
import type { ReactNode } from "react";
import { Verdict } from "../models/verdict.tsx";
import { editorLink } from "../preferences.ts";
import { FindingFix } from "../review/finding-fix.tsx";
import { useOptionalProject } from "../shell/current-project.ts";
import { KIND_WORDING, SEVERITY_WORDING } from "../text/wording.ts";
import { Age } from "../ui/age.tsx";
import { Badge } from "../ui/badge.tsx";
import { Icon } from "../ui/icon.tsx";
import { Prose } from "../ui/prose.tsx";
import { SeverityIcon } from "../ui/severity-icon.tsx";
import { DecisionBar } from "./decision-bar.tsx";
import { FindingFacts } from "./finding-facts.tsx";
import { FindingHistory } from "./finding-history.tsx";
import { ProjectNames } from "./finding-row.tsx";
import { ReceiptList } from "./receipt-list.tsx";
import { StateBadge } from "./state-badge.tsx";
import type { Triage } from "./use-triage.ts";

export function FindingPane({ finding, triage }: { finding: FindingView; triage: Triage }): ReactNode {
  const [path] = finding.paths;
  const [first] = finding.receipts;
  return (
    <article className="finding" aria-label="Selected finding">
      <FindingHeader finding={finding} />
      {finding.state === "fixed" && (
        <p className="faint">
          Last seen <Age time={finding.lastSeen} />. The receipts show the text as it was then.
        </p>
      )}
      {finding.state !== "fixed" && triage.ticked.size === 0 && (
        <div className="finding-buttons">
          <DecisionBar states={[finding.state]} onDecide={triage.decide} />
          <div className="finding-tools">
            {path && first && first.source !== "git" && (
              <a className="link" href={editorLink(path, first.line)}>
                <Icon name="external" size={14} /> Open in editor
              </a>
            )}
            <button type="button" className="link" aria-keyshortcuts="c" onClick={triage.copyPrompt}>
              <Icon name="copy" size={14} /> Copy as a prompt for my agent
            </button>
          </div>
        </div>
      )}
      <FindingFix finding={finding} />
      <Verdict finding={finding} />
      <ReceiptList finding={finding} />
      <FindingFacts finding={finding} />
      <FindingHistory history={finding.history} />
    </article>
  );
}

function FindingHeader({ finding }: { finding: Finding }): ReactNode {
  const project = useOptionalProject();
  const { severity, kind } = finding;
  return (
    <header className="finding-header">
      <div className="finding-badges">
        {!project && <ProjectNames finding={finding} />}
        <span className="badge" data-tone={severity} title={SEVERITY_WORDING[severity].meaning}>
          <SeverityIcon severity={severity} isLabelled />
          {SEVERITY_WORDING[severity].label}
        </span>
        <span className="badge" data-tone="neutral" title={KIND_WORDING[kind].meaning}>
          {KIND_WORDING[kind].label}
        </span>
        <StateBadge finding={finding} />
        {finding.regressed && finding.state !== "fixed" && <Badge tone="yellow">Regressed</Badge>}
        {finding.via === "model" && <Badge>Found by a model</Badge>}
        <code className="faint" title="The check that found it">
          {finding.check}
        </code>
      </div>
      <h2>
        <Prose text={finding.message} />
      </h2>
      {finding.state !== "fixed" && (
        <p className="finding-action">
          <Icon name="arrow" />
          <span>
            <Prose text={finding.action} />
          </span>
        </p>
      )}
    </header>
  );
}
