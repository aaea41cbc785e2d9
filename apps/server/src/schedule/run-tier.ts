import { deleteJobRun, failUnfinishedJobRuns, insertJobRun, updateJobRun } from "../db/job-runs.ts";
import { isMidOperation } from "../jobs/git-operation.ts";
import type { Context } from "../services/context.ts";
import { loadTimetable, missedSlots, recentRun, scheduledProjects } from "./due.ts";
import type { Timetable } from "./slots.ts";
import { MINUTE_MS, RULES, TIERS, type Tier } from "./tiers.ts";
import { inTurn, type Pace, unlessBusy } from "./turns.ts";
import { type Visit, visitProject } from "./visit.ts";

export interface TierOutcome {
  tier: Tier;
  visits: Visit[];
  /** When the run began for which this one was skipped. */
  ranAt?: string;
}

const LOCK = "tiers";
const INTERRUPTED = "pilecheck stopped before this run ended.";
const REBASE_PATIENCE_MS = 10 * MINUTE_MS;
const LOOK_AGAIN_MS = 2000;

/** Only for the holder of the lock. Whoever runs a tier also takes the slot that is due. */
async function perform(
  context: Context,
  timetable: Timetable,
  tier: Tier,
  force: boolean,
  { signal }: Pace,
): Promise<TierOutcome> {
  const { db } = context;
  const claim = {
    job: tier,
    slot: missedSlots(context, timetable, tier).at(-1)?.name,
    startedAt: context.now().toISOString(),
  };
  const recent = force ? undefined : recentRun(context, tier);
  if (recent) {
    if (claim.slot) insertJobRun(db, { ...claim, status: "skipped" });
    return { tier, visits: [], ranAt: recent.startedAt };
  }
  const visits: Visit[] = [];
  const run = insertJobRun(db, { ...claim, status: "running" });
  if (!run) return { tier, visits };
  for (const project of scheduledProjects(db)) {
    if (!signal.aborted) visits.push(await visitProject(context, project, tier, signal));
  }
  const error = visits.flatMap(({ project, error }) => (error ? `${project.name}: ${error}` : [])).join(" ") || null;
  const saved = visits.filter(({ saved }) => saved).length;
  // A run that was told to stop gives its slot back.
  if (signal.aborted) deleteJobRun(db, run.sequence);
  else updateJobRun(db, run.sequence, { status: error ? "failed" : "ok", saved, error });
  return { tier, visits };
}

/** Waits for any other process's tier to end. Undefined when it was stopped first. */
export async function runTier(
  context: Context,
  tier: Tier,
  force: boolean,
  pace: Pace,
): Promise<TierOutcome | undefined> {
  const timetable = await loadTimetable(context.env);
  return inTurn(context.env, LOCK, pace, () => {
    failUnfinishedJobRuns(context.db, INTERRUPTED);
    return perform(context, timetable, tier, force, pace);
  });
}

/** Each tier with a slot that has come, once. Undefined when another process is running tiers. */
export function runDueTiers(context: Context, timetable: Timetable, pace: Pace): Promise<TierOutcome[] | undefined> {
  return unlessBusy(context.env, LOCK, async () => {
    failUnfinishedJobRuns(context.db, INTERRUPTED);
    const outcomes: TierOutcome[] = [];
    for (const tier of TIERS) {
      if (pace.signal.aborted || missedSlots(context, timetable, tier).length === 0) continue;
      outcomes.push(await perform(context, timetable, tier, false, pace));
    }
    return outcomes;
  });
}

/** A row of commits makes one run and loses none: one process waits for the tier's rest to end, and the others leave. */
export async function runAfterCommit(context: Context, dir: string, pace: Pace): Promise<TierOutcome | undefined> {
  const waitedMs = { rest: 0, rebase: 0 };
  const isNext = await unlessBusy(context.env, "commit", async () => {
    while (!pace.signal.aborted) {
      if (waitedMs.rest < RULES.event.restMs && recentRun(context, "event")) waitedMs.rest += LOOK_AGAIN_MS;
      else if (waitedMs.rebase < REBASE_PATIENCE_MS && (await isMidOperation(dir, context.env)))
        waitedMs.rebase += LOOK_AGAIN_MS;
      else return true;
      await pace.pause(LOOK_AGAIN_MS);
    }
    return false;
  });
  return isNext ? runTier(context, "event", true, pace) : undefined;
}
