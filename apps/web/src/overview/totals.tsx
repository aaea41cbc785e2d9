import type { ReactNode } from "react";
import { Link } from "react-router";
import { useSeries } from "../api/trend.ts";
import { findingsPath } from "../findings/filters.ts";
import { projectPath, useProject } from "../shell/current-project.ts";
import { formatCount } from "../text/format.ts";
import { SEVERITIES, SEVERITY_WORDING } from "../text/wording.ts";
import { DriftChange } from "../trends/drift-change.tsx";
import { Sparkline } from "../trends/sparkline.tsx";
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
  const { data: series } = useSeries(project.id);
  return (
    <Link className="total card" to={projectPath(project, "trends")}>
      <span className="total-label">
        <Icon name="trend" size={14} /> Drift
      </span>
      <strong>
        {formatCount(project.counts.red + project.counts.yellow)}
        <Sparkline series={series} />
      </strong>
      <small>
        <DriftChange series={series} />
      </small>
    </Link>
  );
}
