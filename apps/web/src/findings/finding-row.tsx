import "./finding-row.css";
import type { Finding } from "@pilecheck/server/api";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { useProjects } from "../api/projects.ts";
import { useOptionalProject } from "../shell/current-project.ts";
import { formatAge } from "../text/format.ts";
import { KIND_WORDING } from "../text/wording.ts";
import { Badge } from "../ui/badge.tsx";
import { Prose } from "../ui/prose.tsx";
import { SeverityIcon } from "../ui/severity-icon.tsx";
import { isPile, placeOf } from "./receipts.ts";
import { StateBadge } from "./state-badge.tsx";

interface FindingRowProps {
  finding: Finding;
  to: string;
  isSelected?: boolean;
  showsState?: boolean;
}

export function FindingRow({ finding, to, isSelected, showsState }: FindingRowProps): ReactNode {
  const project = useOptionalProject();
  const { state } = finding;
  const [first, ...others] = finding.receipts.filter(isPile);
  return (
    <Link className="finding-row" to={to} aria-current={isSelected || undefined}>
      <SeverityIcon severity={finding.severity} />
      <span className="finding-row-message">
        <Prose text={finding.message} />
      </span>
      <span className="finding-row-facts">
        {!project && <ProjectNames finding={finding} />}
        <span>{KIND_WORDING[finding.kind].label}</span>
        {first && <span className="finding-row-place truncate">{placeOf(first)}</span>}
        {others.length > 0 && <span>+{others.length}</span>}
        {finding.regressed && state === "open" && <Badge tone="yellow">Regressed</Badge>}
        {(state === "snoozed" || (showsState && state !== "open")) && <StateBadge finding={finding} />}
        {state === "accepted" && !showsState && <Badge>Found {formatAge(finding.firstSeen, Date.now())}</Badge>}
      </span>
    </Link>
  );
}

export function ProjectNames({ finding }: { finding: Finding }): ReactNode {
  const { data: projects = [] } = useProjects();
  const names = projects.filter(({ id }) => finding.projectIds.includes(id)).map(({ name }) => name);
  return <strong className="finding-row-project truncate">{names.join(", ")}</strong>;
}
