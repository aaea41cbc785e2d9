import "./trust.css";
import type { Grades } from "@pilecheck/server/api";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { filePath } from "../findings/filters.ts";
import { useProject } from "../shell/current-project.ts";
import { formatCount, formatShare } from "../text/format.ts";
import { Card } from "../ui/card.tsx";
import { useGrades } from "./queries.ts";

type Grade = keyof Grades;

const MEANINGS: Record<Grade, string> = {
  verified: "The last audit confirmed it against the code or a probe",
  stated: "Unchecked",
  doubtful: "Hedged, or refuted",
};

const GRADES = Object.keys(MEANINGS) as Grade[];

export function GradeMark({ grade }: { grade: Grade }): ReactNode {
  return (
    <span className="grade" data-grade={grade} title={MEANINGS[grade]}>
      {grade}
    </span>
  );
}

export function GradesCard(): ReactNode {
  const project = useProject();
  const { data: counts } = useGrades(project.id);
  const total = counts ? counts.verified + counts.stated + counts.doubtful : 0;
  if (!counts || total === 0) return null;
  const toFiles = (
    <Link className="link" to={filePath(project)}>
      See each claim
    </Link>
  );
  return (
    <Card title="Grades" aside={toFiles}>
      <div className="card-note grades">
        <p>
          <strong>{formatShare(counts.verified / total)}</strong> of the claims are verified
        </p>
        <meter min={0} max={total} value={counts.verified} aria-label="Verified claims" />
        <ul>
          {GRADES.map((grade) => (
            <li key={grade}>
              {formatCount(counts[grade])} <GradeMark grade={grade} />
            </li>
          ))}
        </ul>
      </div>
    </Card>
  );
}
