import type { ShownHunk } from "@pilecheck/core/edits/hunks";
import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { EditEvent, EditSource } from "../../writer/vocabulary.ts";

export interface EditedFile {
  /** As the report shows it. */
  path: string;
  /** Real and absolute. */
  location: string;
  /** The SHA-256 of its bytes, which names its snapshot. Null when the edit creates it. */
  before: string | null;
  after: string;
}

/** Append-only, like its events: triggers refuse to change or delete a row. */
export const edits = sqliteTable(
  "edits",
  {
    id: text("id").primaryKey(),
    /** The project's path, so that a folder that was never registered has edits too. */
    project: text("project").notNull(),
    source: text("source").$type<EditSource>().notNull(),
    summary: text("summary").notNull(),
    reasons: text("reasons", { mode: "json" }).$type<string[]>().notNull(),
    /** Of the findings that it fixes. */
    fingerprints: text("fingerprints", { mode: "json" }).$type<string[]>().notNull(),
    files: text("files", { mode: "json" }).$type<EditedFile[]>().notNull(),
    diff: text("diff", { mode: "json" }).$type<ShownHunk[]>().notNull(),
  },
  (table) => [index("edits_by_project").on(table.project)],
);

/** An edit's state is its last event. */
export const editEvents = sqliteTable(
  "edit_events",
  {
    sequence: integer("sequence").primaryKey({ autoIncrement: true }),
    editId: text("edit_id")
      .notNull()
      .references(() => edits.id),
    at: text("at").notNull(),
    event: text("event").$type<EditEvent>().notNull(),
    /** The safety rule that held it back. */
    rule: text("rule"),
    /** Why it was held back, or failed. */
    why: text("why"),
  },
  (table) => [index("edit_events_by_edit").on(table.editId)],
);

export type EditRow = typeof edits.$inferSelect;
export type EditEventRow = typeof editEvents.$inferSelect;
