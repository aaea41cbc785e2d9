import { and, desc, eq, lt, ne } from "drizzle-orm";
import type { ChannelName, Message } from "../delivery/channel.ts";
import type { Db } from "./open.ts";
import { type OutboxRow, outbox } from "./tables/automation.ts";

export function appendToOutbox(db: Db, channel: ChannelName, messages: Message[]): void {
  for (const message of messages) db.insert(outbox).values({ channel, message, status: "waiting" }).run();
}

/** Oldest first. */
export function selectWaiting(db: Db, channel: ChannelName): OutboxRow[] {
  const waiting = and(eq(outbox.channel, channel), eq(outbox.status, "waiting"));
  return db.select().from(outbox).where(waiting).orderBy(outbox.sequence).all();
}

/** Those that were sent or refused, newest first. */
export function selectSettled(db: Db, channel: ChannelName): OutboxRow[] {
  const settled = and(eq(outbox.channel, channel), ne(outbox.status, "waiting"));
  return db.select().from(outbox).where(settled).orderBy(desc(outbox.sequence)).all();
}

export function updateOutbox(db: Db, sequence: number, values: Partial<OutboxRow>): void {
  db.update(outbox).set(values).where(eq(outbox.sequence, sequence)).run();
}

export function deleteSettledBefore(db: Db, time: string): void {
  db.delete(outbox)
    .where(and(ne(outbox.status, "waiting"), lt(outbox.triedAt, time)))
    .run();
}
