import { readUserConfig } from "@pilecheck/core/config/load-config";
import { userConfigPath } from "../data-folder.ts";
import { selectJobRuns, selectLastUsefulRun, selectTakenSlots } from "../db/job-runs.ts";
import type { Db } from "../db/open.ts";
import { selectProjects } from "../db/projects.ts";
import type { JobRunRow } from "../db/tables/automation.ts";
import type { ProjectRow } from "../db/tables/projects.ts";
import type { Context } from "../services/context.ts";
import { type Slot, slotsBetween, type Timetable, timetableOf } from "./slots.ts";
import { HOUR_MS, type Job, RULES, TIERS, type Tier } from "./tiers.ts";

type Clocked = Pick<Context, "db" | "now">;

/** A job is overdue when it has waited, or run, for this long. */
const GRACE_MS = 3 * HOUR_MS;

export async function loadTimetable(env: NodeJS.ProcessEnv): Promise<Timetable> {
  return timetableOf((await readUserConfig(userConfigPath(env))).schedule);
}

/** The demo is left out. */
export function scheduledProjects(db: Db): ProjectRow[] {
  return selectProjects(db).filter(({ demo }) => !demo);
}

/** Nothing is owed from before the first project was added. */
export function scheduleStart(db: Db): Date | undefined {
  const [first] = scheduledProjects(db)
    .map(({ addedAt }) => addedAt)
    .sort();
  return first ? new Date(first) : undefined;
}

/** The slots since the last one that was taken, oldest first. One run, under the last one's name, settles them all. */
export function missedSlots({ db, now }: Clocked, timetable: Timetable, job: Job): Slot[] {
  const slots = slotsBetween(timetable[job], scheduleStart(db) ?? now(), now());
  const taken = selectTakenSlots(
    db,
    job,
    slots.map(({ name }) => name),
  );
  return slots.slice(slots.map(({ name }) => taken.has(name)).lastIndexOf(true) + 1);
}

/** Either way, so that a clock that was once far ahead holds nothing up. */
function distance({ startedAt }: JobRunRow, now: Date): number {
  return Math.abs(now.getTime() - Date.parse(startedAt));
}

/** The run after which the tier still rests. */
export function recentRun({ db, now }: Clocked, tier: Tier): JobRunRow | undefined {
  const last = selectLastUsefulRun(db, tier);
  return last && distance(last, now()) < RULES[tier].restMs ? last : undefined;
}

export function isTierAtWork({ db, now }: Clocked): boolean {
  return TIERS.flatMap((tier) => selectJobRuns(db, tier, 1)).some(
    (run) => run.status === "running" && distance(run, now()) < GRACE_MS,
  );
}

export function overdueSince(context: Clocked, timetable: Timetable, job: Job): Date | undefined {
  // The others are waiting for their turn, as after a long sleep.
  if (isTierAtWork(context)) return undefined;
  const [last] = selectJobRuns(context.db, job, 1);
  if (last?.status === "running") return new Date(last.startedAt);
  const [first] = missedSlots(context, timetable, job);
  return first && context.now().getTime() - first.at.getTime() >= GRACE_MS ? first.at : undefined;
}
