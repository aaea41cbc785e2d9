import type { ReactNode } from "react";
import { Link } from "react-router";
import { useTrend } from "../api/projects.ts";
import { findingsPath } from "../findings/filters.ts";
import { projectPath, useProject } from "../shell/current-project.ts";
import { formatCount } from "../text/format.ts";
import { SEVERITIES, SEVERITY_WORDING } from "../text/wording.ts";
import { Sparkline } from "../trends/sparkline.tsx";
import { describeChange, toSlots } from "../trends/weeks.ts";
import { Icon } from "../ui/icon.tsx";
import { SeverityIcon } from "../ui/severity-icon.tsx";

export function Totals(): ReactNode {
  const project = useProject();
  return (
    <div className="totals">
      {SEVERITIES.map((severity) => (
        <Link key={severity} className="total card" to={findingsPath(project, { view: "unresolved", severity })}>
          <span className="total-label">
            <SeverityIcon severity={severity} isLabelled /> {SEVERITY_WORDING[severity].label}
          </span>
          <strong>{formatCount(project.counts[severity])}</strong>
          <small>{SEVERITY_WORDING[severity].meaning}</small>
        </Link>
      ))}
      <DriftTotal />
    </div>
  );
}

function DriftTotal(): ReactNode {
  const project = useProject();
  const { data: weeks = [] } = useTrend(project.id);
  return (
    <Link className="total card" to={projectPath(project, "trends")}>
      <span className="total-label">
        <Icon name="trend" size={14} /> Drift
      </span>
      <strong>
        {formatCount(project.counts.red + project.counts.yellow)}
        {weeks.length > 1 && <Sparkline slots={toSlots(weeks, Date.now())} />}
      </strong>
      <small>{describeChange(weeks) ?? "Red and yellow together"}</small>
    </Link>
  );
}
