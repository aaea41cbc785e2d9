import { messageOf } from "@pilecheck/core";
import { addDays } from "../calendar.ts";
import { deleteSettledBefore, selectWaiting, updateOutbox } from "../db/outbox.ts";
import type { OutboxRow } from "../db/tables/automation.ts";
import { HOUR_MS, MINUTE_MS } from "../schedule/tiers.ts";
import { inTurn, type Pace } from "../schedule/turns.ts";
import type { Context } from "../services/context.ts";
import { type Channel, DeliveryError } from "./channel.ts";

/** Each service allows about one message a second. */
const GAP_MS = 1000;
/** A wait this short is sat out, since a command may be the only sender until the next slot. */
const SHORT_WAIT_MS = 30_000;
const SHORT_WAITS = 3;
const LONGEST_WAIT_MS = 24 * HOUR_MS;
const KEEP_DAYS = 14;
/** These fault the message, which must not hold up the next. Others fault the service or the settings, and can mend. */
const REFUSALS = [400, 413, 422];

function isDue({ triedAt, retryAt }: OutboxRow, now: Date): boolean {
  const wasClockSetBack = triedAt !== null && triedAt > now.toISOString();
  return retryAt === null || retryAt <= now.toISOString() || wasClockSetBack;
}

/** Resolves to whether the next message may follow. */
async function deliver({ db, now }: Context, channel: Channel, row: OutboxRow, pace: Pace): Promise<boolean> {
  for (let attempts = row.attempts + 1; !pace.signal.aborted; attempts += 1) {
    const record = (values: Partial<OutboxRow>): void =>
      updateOutbox(db, row.sequence, { attempts, triedAt: now().toISOString(), retryAt: null, ...values });
    const fault = await channel.send(row.message, pace.signal).then(
      () => undefined,
      (error: unknown) => (error instanceof DeliveryError ? error : new DeliveryError(messageOf(error))),
    );
    if (!fault || REFUSALS.includes(fault.status ?? 0)) {
      record({ status: fault ? "refused" : "sent", error: fault?.message ?? null });
      return true;
    }
    if (pace.signal.aborted) break;
    const waitMs = Math.min(fault.retryAfterMs ?? Math.min(MINUTE_MS * 2 ** (attempts - 1), HOUR_MS), LONGEST_WAIT_MS);
    record({ error: fault.message, retryAt: new Date(now().getTime() + waitMs).toISOString() });
    if (waitMs > SHORT_WAIT_MS || attempts - row.attempts > SHORT_WAITS) break;
    await pace.pause(waitMs);
  }
  return false;
}

async function flushChannel(context: Context, channel: Channel, pace: Pace): Promise<void> {
  for (const [at, row] of selectWaiting(context.db, channel.name).entries()) {
    if (!isDue(row, context.now())) return;
    if (at > 0) await pace.pause(GAP_MS);
    if (!(await deliver(context, channel, row, pace))) return;
  }
}

/** Sends what is due, in order within each channel. One channel's trouble holds up no other. */
export async function flushOutbox(context: Context, channels: Channel[], pace: Pace): Promise<void> {
  const { db, env, now } = context;
  const ready = channels.filter(({ name, fault }) => !fault && selectWaiting(db, name).length > 0);
  if (ready.length === 0) return;
  await inTurn(env, "outbox", pace, async () => {
    await Promise.all(ready.map((channel) => flushChannel(context, channel, pace)));
    deleteSettledBefore(db, addDays(now(), -KEEP_DAYS).toISOString());
  });
}
