import { index, integer, primaryKey, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { ChannelName, Message } from "../../delivery/channel.ts";
import type { Job } from "../../schedule/tiers.ts";
import { projects } from "./projects.ts";

/** Each time that a tier or the digest ran, or had its slot passed over. */
export const jobRuns = sqliteTable(
  "job_runs",
  {
    sequence: integer("sequence").primaryKey({ autoIncrement: true }),
    job: text("job").$type<Job>().notNull(),
    /** As the wall clock names it, so that an hour that comes twice is one slot. Null for a run outside the schedule. */
    slot: text("slot"),
    status: text("status", { enum: ["running", "ok", "failed", "skipped"] }).notNull(),
    startedAt: text("started_at").notNull(),
    /** How many projects got a run. */
    saved: integer("saved").notNull().default(0),
    error: text("error"),
  },
  (table) => [uniqueIndex("job_runs_by_slot").on(table.job, table.slot)],
);

/** Each pile file as it was when a tier last had models read it. */
export const readFiles = sqliteTable("read_files", {
  projectId: text("project_id")
    .primaryKey()
    .references(() => projects.id, { onDelete: "cascade" }),
  hashes: text("hashes", { mode: "json" }).$type<Record<string, string>>().notNull(),
});

/** What each channel, and the terminal, has been told. */
export const told = sqliteTable(
  "told",
  { audience: text("audience").notNull(), key: text("key").notNull(), at: text("at").notNull() },
  (table) => [primaryKey({ columns: [table.audience, table.key] })],
);

/** Holds no address and no token: those are looked up for each attempt. */
export const outbox = sqliteTable(
  "outbox",
  {
    sequence: integer("sequence").primaryKey({ autoIncrement: true }),
    channel: text("channel").$type<ChannelName>().notNull(),
    message: text("message", { mode: "json" }).$type<Message>().notNull(),
    status: text("status", { enum: ["waiting", "sent", "refused"] }).notNull(),
    attempts: integer("attempts").notNull().default(0),
    triedAt: text("tried_at"),
    retryAt: text("retry_at"),
    error: text("error"),
  },
  (table) => [index("outbox_by_channel").on(table.channel, table.status)],
);

export type JobRunRow = typeof jobRuns.$inferSelect;
export type OutboxRow = typeof outbox.$inferSelect;
