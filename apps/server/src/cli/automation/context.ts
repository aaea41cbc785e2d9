import { createWorkerAuditor } from "../../jobs/auditor.ts";
import { createChanges } from "../../jobs/changes.ts";
import { createQueue } from "../../jobs/queue.ts";
import { type Pace, paceOf } from "../../schedule/turns.ts";
import type { Context } from "../../services/context.ts";
import { AUDIT_WORKER } from "../bundle.ts";
import { findDashboard, withDesk } from "../desk.ts";
import { reportFailure } from "../failure.ts";

const STOPPED = 2;

/** The services, in a command's own process. It leaves no data folder behind where there was none. */
export function withContext(env: NodeJS.ProcessEnv, work: (context: Context) => Promise<void>): Promise<void> {
  return withDesk(false, async (desk) => {
    const auditor = createWorkerAuditor(AUDIT_WORKER);
    const queue = createQueue(reportFailure);
    try {
      await work({ ...desk, env, audit: auditor.audit, queue, changes: createChanges(), backfills: new Map() });
      await queue.idle();
    } finally {
      queue.close();
      await auditor.close();
    }
  });
}

/** A running dashboard is told of the runs that `work` saves, and is left to draw the trend from git. */
export async function besideDashboard(context: Context, work: (context: Context) => Promise<boolean>): Promise<void> {
  const notify = await findDashboard(context.env);
  const hasSaved = await work(
    notify ? { ...context, queue: { ...context.queue, addSteps: () => undefined } } : context,
  );
  if (hasSaved) await notify?.("/ui/outside-runs");
}

/** The first signal lets the work end in good order, and a second one does not wait. */
export function paceUntilSignal(): Pace {
  const stopping = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.once(signal, () => {
      process.exitCode = STOPPED;
      stopping.abort();
    });
  }
  return paceOf(stopping.signal);
}
