import type { Kind, Severity } from "@pilecheck/core";
import { index, integer, primaryKey, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import { projects } from "./projects.ts";

export type WeekTally = Partial<Record<Kind, Record<Severity, number>>>;

/** One point of a project's trend. Its counts are from before any rejection, which is taken off as they are read. */
export const weeks = sqliteTable(
  "weeks",
  {
    id: integer("id").primaryKey({ autoIncrement: true }),
    projectId: text("project_id")
      .notNull()
      .references(() => projects.id, { onDelete: "cascade" }),
    origin: text("origin", { enum: ["git", "run"] }).notNull(),
    week: text("week").notNull(),
    commit: text("commit"),
    /** Of the commit, or of the run. */
    date: text("date").notNull(),
    /** The engine and the user's settings. With the commit, it tells whether a week must be audited again. */
    stamp: text("stamp").notNull(),
    /** Two weeks can be compared when this is the same: the engine, the checks that ran and the model. */
    basis: text("basis").notNull(),
    /** A week with none is a gap. It is stored so that its commit is not audited again. */
    files: integer("files").notNull(),
    bytes: integer("bytes").notNull(),
    tally: text("tally", { mode: "json" }).$type<WeekTally>().notNull(),
    /** Fingerprints whose absence from this week does not mean that they were fixed. */
    unchecked: text("unchecked", { mode: "json" }).$type<string[]>().notNull(),
    /** Red and yellow findings that came and went since the stored week before this one. */
    opened: integer("opened").notNull().default(0),
    fixed: integer("fixed").notNull().default(0),
  },
  (table) => [uniqueIndex("weeks_by_project").on(table.projectId, table.origin, table.week)],
);

/** By fingerprint and with its own words, since no saved run need ever have seen a past commit's finding. */
export const weekFindings = sqliteTable(
  "week_findings",
  {
    weekId: integer("week_id")
      .notNull()
      .references(() => weeks.id, { onDelete: "cascade" }),
    fingerprint: text("fingerprint").notNull(),
    kind: text("kind").$type<Kind>().notNull(),
    severity: text("severity").$type<Severity>().notNull(),
    sortKey: text("sort_key").notNull(),
    message: text("message").notNull(),
    file: text("file"),
  },
  (table) => [
    primaryKey({ columns: [table.weekId, table.fingerprint] }),
    index("week_findings_by_fingerprint").on(table.fingerprint),
  ],
);

export type WeekRow = typeof weeks.$inferSelect;
export type WeekFindingRow = typeof weekFindings.$inferSelect;
export type Origin = WeekRow["origin"];
