import { addDays } from "../calendar.ts";
import { insertJobRun } from "../db/job-runs.ts";
import { appendToOutbox } from "../db/outbox.ts";
import { insertTold, selectLastToldAt } from "../db/told.ts";
import { missedSlots, scheduleStart } from "../schedule/due.ts";
import type { Timetable } from "../schedule/slots.ts";
import type { Context } from "../services/context.ts";
import type { Channel } from "./channel.ts";
import { BRIEF, composeAllClear, composeDigest, toMessages } from "./compose.ts";
import { gatherNews } from "./news.ts";

/** A little under a week, so that the all-clear keeps its hour when the clocks change. */
const QUIET_DAYS = 6.9;

function queueFor(context: Context, timetable: Timetable, { name }: Channel): number {
  const { db } = context;
  const now = context.now();
  const news = gatherNews(context, timetable, name);
  const hasNews = news.keys.length > 0;
  const lastHeard = new Date(selectLastToldAt(db, name, now) ?? scheduleStart(db) ?? now);
  if (!hasNews && addDays(lastHeard, QUIET_DAYS) > now) return 0;
  const messages = toMessages(hasNews ? composeDigest(news, BRIEF) : composeAllClear(news));
  appendToOutbox(db, name, messages);
  insertTold(db, name, hasNews ? news.keys : [`all clear ${now.toISOString()}`], now);
  return messages.length;
}

/** Puts each channel's news in the outbox and marks it as told, in one step. Returns the number of messages. */
export function queueDigest(context: Context, timetable: Timetable, channels: Channel[], slot?: string): number {
  return context.db.transaction(
    (db) => {
      const run = insertJobRun(db, { job: "digest", slot, status: "ok", startedAt: context.now().toISOString() });
      return run ? channels.reduce((total, channel) => total + queueFor({ ...context, db }, timetable, channel), 0) : 0;
    },
    { behavior: "immediate" },
  );
}

export function queueDueDigest(context: Context, timetable: Timetable, channels: Channel[]): void {
  const slot = missedSlots(context, timetable, "digest").at(-1);
  if (slot) queueDigest(context, timetable, channels, slot.name);
}
