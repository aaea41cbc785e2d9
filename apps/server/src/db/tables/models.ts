import type { ModelUsage, Skipped } from "@pilecheck/core";
import type { Progress } from "@pilecheck/core/model/model";
import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { projects } from "./projects.ts";

/** The key is a hash of the prompt, its version and the model. The prompt itself is not kept. */
export const modelReplies = sqliteTable(
  "model_replies",
  {
    projectId: text("project_id")
      .notNull()
      .references(() => projects.id, { onDelete: "cascade" }),
    key: text("key").notNull(),
    reply: text("reply").notNull(),
    usedAt: text("used_at").notNull(),
  },
  (table) => [primaryKey({ columns: [table.projectId, table.key] })],
);

/** A run that may call models, and what it spent. */
export const deepAudits = sqliteTable(
  "deep_audits",
  {
    sequence: integer("sequence").primaryKey({ autoIncrement: true }),
    id: text("id").notNull().unique(),
    projectId: text("project_id")
      .notNull()
      .references(() => projects.id, { onDelete: "cascade" }),
    tier: text("tier"),
    status: text("status", { enum: ["running", "ok", "partial", "failed"] }).notNull(),
    startedAt: text("started_at").notNull(),
    error: text("error"),
    progress: text("progress", { mode: "json" }).$type<Progress>(),
    usage: text("usage", { mode: "json" }).$type<ModelUsage>(),
    milliseconds: integer("milliseconds"),
    deferred: text("deferred", { mode: "json" }).$type<Skipped[]>().notNull().default([]),
    /** The run that its findings were saved as. */
    runId: text("run_id"),
  },
  (table) => [index("deep_audits_by_project").on(table.projectId, table.sequence)],
);

export type DeepAuditRow = typeof deepAudits.$inferSelect;
