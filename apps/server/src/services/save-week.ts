import type { Snapshot } from "@pilecheck/core";
import { weekOf } from "../calendar.ts";
import type { Db } from "../db/open.ts";
import { selectProject } from "../db/projects.ts";
import type { ProjectRow } from "../db/tables/projects.ts";
import { saveWeek } from "../db/week-writes.ts";
import { selectDeparted, selectPresentFindings } from "../db/weeks.ts";
import { toColumns } from "../findings/rows.ts";
import { measure } from "../findings/weeks.ts";
import type { WeekCommit } from "./week-commits.ts";

export type StampedWeek = WeekCommit & { stamp: string };

/** Makes the audit of a commit that week's point in the `git` series. */
export function saveGitWeek(db: Db, project: ProjectRow, week: StampedWeek, snapshot: Snapshot): void {
  const findings = snapshot.findings
    .filter(({ shadow }) => !shadow)
    .map((finding) => {
      const { fingerprint, kind, severity, sortKey, files } = toColumns(finding);
      return { fingerprint, kind, severity, sortKey, message: finding.message, file: files[0] ?? null };
    });
  const row = { ...week, ...measure(snapshot), projectId: project.id, unchecked: snapshot.unverified };
  const save = (tx: Db): void => {
    if (selectProject(tx, project.id)) saveWeek(tx, { ...row, origin: "git" }, findings);
  };
  db.transaction(save, { behavior: "immediate" });
}

/** Makes the project's present findings the week's point in the `run` series. */
export function saveRunWeek(db: Db, project: ProjectRow, at: Date, snapshot: Snapshot): void {
  const row = { week: weekOf(at), date: at.toISOString(), commit: snapshot.commit, stamp: snapshot.engineVersion };
  saveWeek(
    db,
    { ...row, ...measure(snapshot), projectId: project.id, origin: "run", unchecked: selectDeparted(db, project) },
    selectPresentFindings(db, project.id),
  );
}
