import "./finding-pane.css";
import type { Finding } from "@pilecheck/server/api";
import type { ReactNode } from "react";
import { useFinding } from "../api/findings.ts";
import { KIND_WORDING, SEVERITY_WORDING } from "../text/wording.ts";
import { Age } from "../ui/age.tsx";
import { Badge } from "../ui/badge.tsx";
import { Icon } from "../ui/icon.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Prose } from "../ui/prose.tsx";
import { SeverityIcon } from "../ui/severity-icon.tsx";
import { DecisionBar } from "./decision-bar.tsx";
import { FindingHistory } from "./finding-history.tsx";
import { ReceiptList } from "./receipt-list.tsx";
import { StateBadge } from "./state-badge.tsx";

export function FindingPane({ id, onDecided }: { id: string; onDecided: (finding: Finding) => void }): ReactNode {
  return (
    <Loaded query={useFinding(id)}>
      {(finding) => (
        <article className="finding" aria-label="Selected finding">
          <FindingHeader finding={finding} />
          {finding.state === "fixed" ? (
            <p className="faint">
              Last seen <Age time={finding.lastSeen} />. The receipts show the text as it was then.
            </p>
          ) : (
            <DecisionBar finding={finding} onDecided={onDecided} />
          )}
          <ReceiptList finding={finding} />
          <FindingHistory history={finding.history} />
        </article>
      )}
    </Loaded>
  );
}

function FindingHeader({ finding }: { finding: Finding }): ReactNode {
  const { severity, kind } = finding;
  return (
    <header className="finding-header">
      <div className="finding-badges">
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
