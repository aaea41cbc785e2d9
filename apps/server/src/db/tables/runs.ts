import type { Report, ReportFile, Skipped } from "@pilecheck/core";
import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { projects } from "./projects.ts";

export const runs = sqliteTable(
  "runs",
  {
    /** Orders runs even when the clock is set back. */
    sequence: integer("sequence").primaryKey({ autoIncrement: true }),
    id: text("id").notNull().unique(),
    projectId: text("project_id")
      .notNull()
      .references(() => projects.id, { onDelete: "cascade" }),
    status: text("status", { enum: ["running", "ok", "partial", "failed"] }).notNull(),
    startedAt: text("started_at").notNull(),
    finishedAt: text("finished_at"),
    error: text("error"),
    branch: text("branch"),
    commit: text("commit"),
    engineVersion: text("engine_version"),
    checksRun: text("checks_run", { mode: "json" }).$type<string[]>().notNull().default([]),
    summary: text("summary", { mode: "json" }).$type<Report["summary"]>(),
    claims: integer("claims"),
    skipped: text("skipped", { mode: "json" }).$type<Skipped[]>().notNull().default([]),
    files: text("files", { mode: "json" }).$type<ReportFile[]>().notNull().default([]),
  },
  (table) => [index("runs_by_project").on(table.projectId, table.sequence)],
);

export type RunRow = typeof runs.$inferSelect;
