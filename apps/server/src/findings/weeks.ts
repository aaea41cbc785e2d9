import type { Kind, Severity, Snapshot } from "@pilecheck/core";
import { groupBy, sum } from "@pilecheck/core/collections";
import type { WeekFindingRow, WeekRow, WeekTally } from "../db/tables/weeks.ts";
import type { Appearance } from "../db/weeks.ts";
import { stampOf } from "../hashes.ts";
import type { WeekPoint, WrongSince } from "../http/api.ts";

export type WeekFinding = Omit<WeekFindingRow, "weekId">;

/** What a week takes from an audit, whichever series it is in. */
export function measure({ report, engineVersion, checksRun }: Snapshot): Pick<WeekRow, "basis" | "files" | "bytes"> {
  return {
    basis: stampOf([engineVersion, checksRun, report.model?.models.map(({ name }) => name)]),
    files: report.files.length,
    bytes: sum(report.files.map(({ bytes }) => bytes)),
  };
}

function add(tally: WeekTally, { kind, severity }: { kind: Kind; severity: Severity }, amount: number): void {
  const counts = tally[kind] ?? { red: 0, yellow: 0, info: 0 };
  tally[kind] = { ...counts, [severity]: counts[severity] + amount };
}

export function tallyOf(findings: WeekFinding[]): WeekTally {
  const tally: WeekTally = {};
  for (const finding of findings) add(tally, finding, 1);
  return tally;
}

function driftMissing(from: Appearance[], other: Appearance[], excused: string[]): number {
  const present = new Set([...other.map(({ fingerprint }) => fingerprint), ...excused]);
  return from.filter(({ fingerprint, severity }) => severity !== "info" && !present.has(fingerprint)).length;
}

/** The stored weeks of one series, oldest first, less the findings that were dismissed and the weeks with no pile. */
export function toPoints(rows: WeekRow[], dismissed: Appearance[]): WeekPoint[] {
  const dismissedIn = groupBy(dismissed, ({ weekId }) => weekId);

  return rows.flatMap((row, index) => {
    if (row.files === 0) return [];
    const before = rows[index - 1];
    const [now = [], earlier = []] = [row, before].map((week) => week && dismissedIn.get(week.id));
    const byKind = { ...row.tally };
    for (const appearance of now) add(byKind, appearance, -1);
    const total = (severity: Severity): number => sum(Object.values(byKind).map((counts) => counts[severity]));
    const follows = before !== undefined && before.files > 0;
    const checksChanged = follows && before.basis !== row.basis;
    const isComparable = follows && !checksChanged;
    const { week, origin, commit, files, bytes } = row;
    return {
      week,
      origin,
      commit,
      files,
      bytes,
      byKind,
      checksChanged,
      red: total("red"),
      yellow: total("yellow"),
      opened: isComparable ? row.opened - driftMissing(now, earlier, []) : null,
      fixed: isComparable ? row.fixed - driftMissing(earlier, now, row.unchecked) : null,
    };
  });
}

/** Where the unbroken row of weeks begins that has this finding and reaches the newest week. */
export function startOfStreak(rows: WeekRow[], appearances: Appearance[]): WrongSince | null {
  const present = new Set(appearances.map(({ weekId }) => weekId));
  const lastWithout = rows.findLastIndex(({ id }) => !present.has(id));
  const [before, first] = [rows[lastWithout], rows[lastWithout + 1]];
  if (!first) return null;
  // A week whose checks were others may have lacked the one that finds it.
  const orEarlier = !before || (before.files > 0 && before.basis !== first.basis);
  return { week: first.week, commit: first.commit, orEarlier };
}
