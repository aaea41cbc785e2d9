import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Covered } from "../../findings/standing.ts";
import type { Action, Sighting } from "../../findings/vocabulary.ts";
import { findings } from "./findings.ts";

/** Append-only: triggers refuse to change or delete a row. */
export const findingEvents = sqliteTable(
  "finding_events",
  {
    sequence: integer("sequence").primaryKey({ autoIncrement: true }),
    findingId: text("finding_id")
      .notNull()
      .references(() => findings.id),
    at: text("at").notNull(),
    event: text("event").$type<Sighting | Action>().notNull(),
    // Of a decision.
    until: text("until"),
    reason: text("reason"),
    covered: text("covered", { mode: "json" }).$type<Covered>(),
    // Of a sighting. The run is no foreign key, because events outlive a removed project's runs.
    runId: text("run_id"),
    branch: text("branch"),
    branchChanged: integer("branch_changed", { mode: "boolean" }).notNull().default(false),
  },
  (table) => [
    index("finding_events_by_finding").on(table.findingId),
    index("finding_events_by_run").on(table.runId, table.event),
  ],
);

export type FindingEventRow = typeof findingEvents.$inferSelect;
