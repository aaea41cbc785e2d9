import { index, integer, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import { findings } from "./findings.ts";
import { projects } from "./projects.ts";

/** One point of a project's trend. */
export const weeks = sqliteTable(
  "weeks",
  {
    id: integer("id").primaryKey({ autoIncrement: true }),
    projectId: text("project_id")
      .notNull()
      .references(() => projects.id, { onDelete: "cascade" }),
    origin: text("origin", { enum: ["git", "run"] }).notNull(),
    week: text("week").notNull(),
    bytes: integer("bytes").notNull(),
  },
  (table) => [uniqueIndex("weeks_by_project").on(table.projectId, table.origin, table.week)],
);

/** A week keeps its findings and not their counts, because a later rejection takes a finding out of every week. */
export const weekFindings = sqliteTable(
  "week_findings",
  {
    weekId: integer("week_id")
      .notNull()
      .references(() => weeks.id, { onDelete: "cascade" }),
    findingId: text("finding_id")
      .notNull()
      .references(() => findings.id),
    severity: text("severity", { enum: ["red", "yellow"] }).notNull(),
  },
  (table) => [
    index("week_findings_by_week").on(table.weekId, table.severity),
    index("week_findings_by_finding").on(table.findingId, table.weekId),
  ],
);

export type Origin = (typeof weeks.$inferSelect)["origin"];
