import { messageOf } from "@pilecheck/core";
import { loadModelSettings } from "@pilecheck/core/config/load-config";
import { userConfigPath } from "../data-folder.ts";
import { loadChannels } from "../delivery/channels.ts";
import { queueDueDigest } from "../delivery/digest.ts";
import { flushOutbox } from "../delivery/outbox.ts";
import { answerButtons } from "../delivery/telegram-buttons.ts";
import { setupOf } from "../providers/setup.ts";
import type { Context } from "../services/context.ts";
import { isTierAtWork, loadTimetable, recentRun } from "./due.ts";
import { runDueTiers, runTier, type TierOutcome } from "./run-tier.ts";
import { MINUTE_MS } from "./tiers.ts";
import { type Pace, paceOf } from "./turns.ts";

/** A timer stands still while the machine sleeps, so the clock is read this often instead. */
const TICK_MS = MINUTE_MS / 2;

export interface Scheduler {
  pileChanged(): void;
  stop(): Promise<unknown>;
}

/** All that is due now: tiers, then the digest that tells of them, then what waits in the outbox. */
export async function runDue(context: Context, pace: Pace): Promise<TierOutcome[]> {
  const timetable = await loadTimetable(context.env);
  const outcomes = await runDueTiers(context, timetable, pace);
  const channels = await loadChannels(context.env);
  if (!pace.signal.aborted && !isTierAtWork(context)) queueDueDigest(context, timetable, channels);
  await flushOutbox(context, channels, pace);
  return outcomes ?? [];
}

/** A changed pile has been audited offline already, so the event tier has nothing to add without a model. */
async function hasEventModel({ env }: Context): Promise<boolean> {
  return setupOf(await loadModelSettings(userConfigPath(env)), env, { project: "", tier: "event" }) !== undefined;
}

/** The server's own clockwork. */
export function startScheduler(
  context: Context,
  onError: (error: unknown) => void,
  makePace: (signal: AbortSignal) => Pace = paceOf,
): Scheduler {
  const stopping = new AbortController();
  const pace = makePace(stopping.signal);
  let hasPileChanged = false;
  let lastFault: string | undefined;

  async function tick(): Promise<void> {
    await runDue(context, pace);
    if (!hasPileChanged || recentRun(context, "event")) return;
    hasPileChanged = false;
    if (await hasEventModel(context)) await runTier(context, "event", false, pace);
  }

  async function keepTime(): Promise<void> {
    // The first wait leaves the start to the audits that the user is waiting for.
    for (await pace.pause(TICK_MS); !pace.signal.aborted; await pace.pause(TICK_MS)) {
      try {
        await tick();
        lastFault = undefined;
      } catch (error) {
        if (messageOf(error) !== lastFault) onError(error);
        lastFault = messageOf(error);
      }
    }
  }

  const ended = Promise.all([keepTime(), answerButtons(context, pace)]);
  return {
    pileChanged() {
      hasPileChanged = true;
    },
    stop() {
      stopping.abort();
      return ended;
    },
  };
}
