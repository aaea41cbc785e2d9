import { type Snapshot, toSnapshot } from "@pilecheck/core";
import type { ModelSetup, Progress } from "@pilecheck/core/model/model";
import { totalSpend } from "@pilecheck/core/model/spend";
import { addDays } from "../calendar.ts";
import { failUnfinishedDeepAudits, insertDeepAudit, selectDeepAudits, updateDeepAudit } from "../db/deep-audits.ts";
import { deleteRepliesUnusedSince } from "../db/model-replies.ts";
import { selectProject } from "../db/projects.ts";
import { countRuns, insertRun } from "../db/runs.ts";
import type { ProjectRow } from "../db/tables/projects.ts";
import type { DeepAudit, ModelActivity } from "../http/api.ts";
import { auditSite } from "../writer/site.ts";
import { configPathOf, savedRequestFor } from "./audit-request.ts";
import { type Context, newId } from "./context.ts";
import { ConflictError } from "./errors.ts";
import { type RunChoice, savedSetup } from "./model-setup.ts";
import { requireProject } from "./projects.ts";
import { startRun } from "./runs.ts";
import { saveRun } from "./save-run.ts";
import { recordFailure, withUnsavedFailure } from "./unsaved-failures.ts";

const KEEP_REPLIES_DAYS = 60;

/** The deep audits under way, by project. They wait on models for minutes, so they stay out of the queue of runs. */
const underWay = new WeakMap<Context, Map<string, { stop: AbortController; ended: Promise<void> }>>();

/** Only for the holder of the data folder's lock. Returns the way to stop those that begin later. */
export function superviseDeepAudits(context: Context): () => Promise<unknown> {
  failUnfinishedDeepAudits(context.db, "pilecheck stopped before this deep audit ended.");
  return () => Promise.all([...(underWay.get(context)?.keys() ?? [])].map((id) => stopDeepAudit(context, id)));
}

/** What was read so far is saved, and the rest is deferred. */
export async function stopDeepAudit(context: Context, projectId: string): Promise<void> {
  const audit = underWay.get(context)?.get(projectId);
  audit?.stop.abort();
  await audit?.ended;
}

export async function startDeepAudit(
  context: Context,
  projectId: string,
  choice: RunChoice = {},
): Promise<DeepAudit & { ended: Promise<void> }> {
  const project = requireProject(context, projectId);
  const setup = await savedSetup(context, project, choice);
  if (!setup) throw new ConflictError(`No model is set up. Add "models" to ${configPathOf(context, project)}.`);
  const running = underWay.get(context) ?? new Map();
  if (running.has(projectId)) throw new ConflictError("A deep audit of this project is under way. Wait for it to end.");
  const row = insertDeepAudit(context.db, {
    id: newId(),
    projectId,
    startedAt: context.now().toISOString(),
    tier: choice.tier ?? null,
  });
  const stop = new AbortController();
  const unlisten = context.changes.listen(() => selectProject(context.db, projectId) ?? stop.abort());
  const ended = execute(context, project, row, { ...setup, signal: stop.signal })
    .catch((error: unknown) => recordFailure(row.id, error, (failure) => updateDeepAudit(context.db, row.id, failure)))
    .finally(() => {
      running.delete(projectId);
      unlisten();
    });
  underWay.set(context, running.set(projectId, { stop, ended }));
  return { ...row, ended };
}

export function modelActivity(context: Context, projectId: string): ModelActivity {
  requireProject(context, projectId);
  const audits = selectDeepAudits(context.db, projectId).map(withUnsavedFailure);
  return {
    latest: audits[0] ?? null,
    audits: audits.length,
    total: totalSpend(audits.flatMap(({ usage }) => usage?.models ?? [])),
  };
}

async function execute(
  context: Context,
  project: ProjectRow,
  { id, startedAt }: DeepAudit,
  setup: ModelSetup,
): Promise<void> {
  const { db, queue } = context;
  await queue.settled();
  const runsBefore = countRuns(db, project.id);
  const onProgress = (progress: Progress): void => updateDeepAudit(db, id, { progress });
  const audit = await auditSite({ ...savedRequestFor(context, project), model: { ...setup, onProgress } });
  const { usage, milliseconds, deferred = [] } = audit.model ?? {};
  updateDeepAudit(db, id, { usage, milliseconds, deferred });
  deleteRepliesUnusedSince(db, project.id, addDays(context.now(), -KEEP_REPLIES_DAYS).toISOString());

  await queue.settled();
  if (!selectProject(db, project.id)) return;
  const wasOvertaken = countRuns(db, project.id) > runsBefore;
  updateDeepAudit(db, id, {
    status: audit.report.status,
    error: null,
    runId: saveAsRun(context, project, startedAt, toSnapshot(audit)),
  });
  // A run since it began has seen newer files than it has.
  if (wasOvertaken) startRun(context, project.id);
}

function saveAsRun(context: Context, project: ProjectRow, startedAt: string, snapshot: Snapshot): string {
  const id = newId();
  context.db.transaction(
    (db) => {
      insertRun(db, { id, projectId: project.id, startedAt });
      saveRun({ ...context, db }, { id, project, snapshot, at: context.now() });
    },
    { behavior: "immediate" },
  );
  context.changes.emit({ type: "run-ended", projectId: project.id, runId: id });
  return id;
}
