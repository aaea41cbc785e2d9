import { existsSync } from "node:fs";
import { ENGINE_VERSION, InputError } from "@pilecheck/core";
import { loadUserConfig } from "@pilecheck/core/config/load-config";
import { firstOfWeeks } from "../calendar.ts";
import { selectProject } from "../db/projects.ts";
import type { ProjectRow } from "../db/tables/projects.ts";
import { copyWeek, deleteWeeks } from "../db/week-writes.ts";
import { selectWeeks } from "../db/weeks.ts";
import { stampOf } from "../hashes.ts";
import { runTask } from "../jobs/tasks.ts";
import { configPathOf, requestFor } from "./audit-request.ts";
import type { Context } from "./context.ts";
import { type WeekCommit, weekCommits } from "./week-commits.ts";

const DEFAULT_WEEKS = 26;

/** Brings the `git` series up to date in the background. It costs next to nothing when it is up to date already. */
export function startBackfill(context: Context, project: ProjectRow): void {
  context.queue.addSteps(`backfill ${project.id}`, backfill(context, project));
}

/** A step is one commit, so that a run never waits for longer than that. */
async function* backfill(context: Context, project: ProjectRow): AsyncGenerator<void> {
  const { backfills, changes } = context;
  const isWanted = (): boolean => selectProject(context.db, project.id) !== undefined;
  const plan = await planOf(context, project);
  if (!plan || plan.missing.length === 0) return;
  const { missing, stamp, total } = plan;
  try {
    for (const [index, wanted] of missing.entries()) {
      backfills.set(project.id, { done: total - missing.length + index, total });
      changes.emit({ type: "trend", projectId: project.id });
      yield;
      if (!isWanted()) return;
      await fillWeek(context, project, wanted, stamp);
    }
  } finally {
    backfills.delete(project.id);
    changes.emit({ type: "trend", projectId: project.id });
  }
}

interface Plan {
  missing: WeekCommit[];
  stamp: string;
  total: number;
}

async function planOf(context: Context, project: ProjectRow): Promise<Plan | undefined> {
  const now = context.now();
  // The project's run says so when its folder is gone or the settings are broken.
  const layers = await loadUserConfig(configPathOf(context, project), project.path).catch((error: unknown) => {
    if (!(error instanceof InputError)) throw error;
  });
  if (!layers || !existsSync(project.path)) return undefined;
  const [everyProject = {}, thisProject = {}] = layers as { trendWeeks?: number; projects?: unknown }[];
  const { trendWeeks = DEFAULT_WEEKS, projects: _, ...settings } = everyProject;
  const stamp = stampOf([ENGINE_VERSION, settings, thisProject]);
  const wanted = await weekCommits(project.path, requestFor(context, project).env, now, trendWeeks);
  if (wanted.length === 0) return undefined;

  const stored = selectWeeks(context.db, project.id, "git");
  const first = firstOfWeeks(trendWeeks, now);
  // History that was rewritten may no longer reach these.
  const orphans = stored
    .map(({ week }) => week)
    .filter((week) => week >= first && !wanted.some((one) => one.week === week));
  deleteWeeks(context.db, project.id, "git", orphans);
  const isStored = ({ week, commit }: WeekCommit): boolean =>
    stored.some((row) => row.week === week && row.commit === commit && row.stamp === stamp);
  return { missing: wanted.filter((one) => !isStored(one)), stamp, total: wanted.length };
}

async function fillWeek(context: Context, project: ProjectRow, wanted: WeekCommit, stamp: string): Promise<void> {
  const same = selectWeeks(context.db, project.id, "git").find(
    (row) => row.commit === wanted.commit && row.stamp === stamp,
  );
  if (same) return context.db.transaction((db) => copyWeek(db, same, wanted.week), { behavior: "immediate" });
  const { dir, env } = requestFor(context, project);
  const request = { dir, env, userConfigPath: configPathOf(context, project), at: wanted.commit };
  // A commit that cannot be audited, as when its configuration was broken, leaves a gap.
  await runTask(context, { type: "week", project, request, week: { ...wanted, stamp } }).catch(() => {
    if (!context.queue.isClosed()) deleteWeeks(context.db, project.id, "git", [wanted.week]);
  });
}
