import { runGit, type Snapshot } from "@pilecheck/core";
import { addDays } from "../calendar.ts";
import { selectStoredFindings } from "../db/finding-reads.ts";
import { insertRun } from "../db/runs.ts";
import type { ProjectRow } from "../db/tables/projects.ts";
import { type Context, newId } from "../services/context.ts";
import { saveRun } from "../services/save-run.ts";
import { demoEnvironment } from "./place.ts";

const WEEKS = 26;

/** Gives the demo the past that it would have if somebody had audited it every week: real audits of its old commits. */
export async function replayDemo(context: Context, project: ProjectRow): Promise<void> {
  // A demo that was removed and added again has its findings' history already.
  if (selectStoredFindings(context.db, project).some(({ userLevel }) => !userLevel)) return;
  const env = demoEnvironment(context.env);
  const commits = await listCommits(project.path, env);
  const snapshots = new Map<string, Snapshot>();
  for (let weeksAgo = WEEKS - 1; weeksAgo > 0; weeksAgo--) {
    const at = addDays(context.now(), -7 * weeksAgo);
    const commit = commits.find(({ date }) => date <= at)?.id;
    if (!commit) continue;
    const snapshot = snapshots.get(commit) ?? (await context.audit({ dir: project.path, env, at: commit }));
    snapshots.set(commit, snapshot);
    const { id } = insertRun(context.db, { id: newId(), projectId: project.id, startedAt: at.toISOString() });
    saveRun(context, { id, project, snapshot: { ...snapshot, branch: "main" }, at });
  }
}

/** Newest first. */
async function listCommits(folder: string, env: NodeJS.ProcessEnv): Promise<{ id: string; date: Date }[]> {
  const log = await runGit(folder, ["log", "--first-parent", "--format=%H %cI"], { env });
  const lines = log.toString().trim().split("\n");
  return lines.map((line) => line.split(" ")).map(([id = "", date = ""]) => ({ id, date: new Date(date) }));
}
