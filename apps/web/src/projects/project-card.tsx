import type { Project } from "@pilecheck/server/api";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { isAuditing } from "../api/projects.ts";
import { useSeries } from "../api/trend.ts";
import { projectPath } from "../shell/current-project.ts";
import { formatCount } from "../text/format.ts";
import { DriftChange } from "../trends/drift-change.tsx";
import { Sparkline } from "../trends/sparkline.tsx";
import { Age } from "../ui/age.tsx";
import { Badge } from "../ui/badge.tsx";
import { SeverityIcon } from "../ui/severity-icon.tsx";

export function ProjectCard({ project }: { project: Project }): ReactNode {
  const { data: series } = useSeries(project.id);
  const run = project.lastCompletedRun;
  return (
    <li>
      <Link className="project-card card" to={projectPath(project)}>
        <span className="project-card-row">
          <h2 className="truncate">{project.name}</h2>
          {project.demo && <Badge tone="accent">Demo</Badge>}
          {project.lastRun?.status === "failed" && <Badge tone="red">Audit failed</Badge>}
        </span>
        <small className="truncate">{project.path}</small>
        <span className="project-card-row project-card-counts">
          {run && run.files.length > 0 ? (
            (["red", "yellow"] as const).map((severity) => (
              <strong key={severity}>
                <SeverityIcon severity={severity} /> {formatCount(project.counts[severity])}
              </strong>
            ))
          ) : (
            <span className="faint">{run ? "No memory pile" : "Not audited yet"}</span>
          )}
          <Sparkline series={series} />
        </span>
        <small>
          <DriftChange series={series} />
        </small>
        <small>
          {isAuditing(project)
            ? "Auditing…"
            : run?.finishedAt && (
                <>
                  Audited <Age time={run.finishedAt} />
                </>
              )}
        </small>
      </Link>
    </li>
  );
}
