import type { Ruling } from "@pilecheck/core/ledger/entry";
import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { edits } from "./edits.ts";

/** Append-only: triggers refuse to change or delete a row. */
export const ledgerEvents = sqliteTable(
  "ledger_events",
  {
    sequence: integer("sequence").primaryKey({ autoIncrement: true }),
    id: text("id").notNull().unique(),
    /** The project's path, which outlives the project's row. */
    project: text("project").notNull(),
    at: text("at").notNull(),
    claim: text("claim").notNull(),
    about: text("about"),
    folder: text("folder").notNull(),
    verdict: text("verdict").$type<Ruling["verdict"]>().notNull(),
    evidence: text("evidence").notNull(),
    corrects: text("corrects"),
    /** The edit that picked a side. Undoing it takes the entry back. */
    editId: text("edit_id").references(() => edits.id),
  },
  (table) => [index("ledger_events_by_project").on(table.project)],
);

export type LedgerEvent = Omit<typeof ledgerEvents.$inferSelect, "sequence">;
