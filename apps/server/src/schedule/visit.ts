import { messageOf } from "@pilecheck/core";
import { selectDeepAudits } from "../db/deep-audits.ts";
import { selectProject } from "../db/projects.ts";
import { replaceReadHashes, selectPileHashes, selectReadHashes } from "../db/read-files.ts";
import { selectRun } from "../db/runs.ts";
import type { ProjectRow } from "../db/tables/projects.ts";
import { isMidOperation } from "../jobs/git-operation.ts";
import type { Context } from "../services/context.ts";
import { startDeepAudit, stopDeepAudit } from "../services/deep-audits.ts";
import { ConflictError } from "../services/errors.ts";
import { startRun } from "../services/runs.ts";
import { fixUnattended } from "../services/unattended-fixes.ts";
import { RULES, type Tier } from "./tiers.ts";

/** What a tier did in one project. */
export interface Visit {
  project: ProjectRow;
  saved: boolean;
  /** What was left undone, without being a fault. */
  notes: string[];
  error?: string;
}

async function audit(context: Context, project: ProjectRow): Promise<void> {
  const { id } = startRun(context, project.id);
  await context.queue.settled();
  const run = selectRun(context.db, id);
  if (run?.status !== "ok" && run?.status !== "partial") throw new Error(run?.error ?? "The audit did not end.");
}

/** Returns what was deferred. With no model for the tier it does nothing. */
async function consultModels(context: Context, { id }: ProjectRow, tier: Tier, signal: AbortSignal): Promise<string[]> {
  const { db } = context;
  const { wholePile, acrossProjects } = RULES[tier];
  const [hashes, read] = [selectPileHashes(db, id), selectReadHashes(db, id)];
  const changedFiles = wholePile ? undefined : Object.keys(hashes).filter((path) => hashes[path] !== read[path]);
  const started = await startDeepAudit(context, id, { tier, changedFiles, acrossProjects }).catch((error: unknown) => {
    // No model is set up, or a person has just asked for the same.
    if (!(error instanceof ConflictError)) throw error;
  });
  if (!started) return [];
  const stop = (): void => void stopDeepAudit(context, id);
  signal.addEventListener("abort", stop);
  if (signal.aborted) stop();
  await started.ended.finally(() => signal.removeEventListener("abort", stop));

  const ended = selectDeepAudits(db, id, 1)[0];
  if (!ended) return [];
  if (ended.error) throw new Error(ended.error);
  const [first] = ended.deferred;
  if (first && ended.usage?.failed) throw new Error(first.why);
  if (!first) replaceReadHashes(db, id, hashes);
  return ended.deferred.map(({ what, why }) => `Deferred ${what}: ${why}.`);
}

/** The offline run is saved first, so that it stands whatever a model does. */
export async function visitProject(
  context: Context,
  project: ProjectRow,
  tier: Tier,
  signal: AbortSignal,
): Promise<Visit> {
  const visit: Visit = { project, saved: false, notes: [] };
  try {
    const isMidway = await isMidOperation(project.path, context.env);
    if (isMidway && tier === "event") return { ...visit, notes: ["Left out in the middle of a merge or rebase."] };
    await audit(context, project);
    visit.saved = true;
    if (isMidway) return { ...visit, notes: ["No model calls or fixes in the middle of a merge or rebase."] };
    visit.notes = await consultModels(context, project, tier, signal);
    if (RULES[tier].fixes && !signal.aborted) await fixUnattended(context, project.id);
    await context.queue.settled();
    return visit;
  } catch (error) {
    return selectProject(context.db, project.id) ? { ...visit, error: messageOf(error) } : visit;
  }
}
