import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Decider, ItemKind, ItemState } from "../../review/vocabulary.ts";

export interface ItemFile {
  /** Where it is or would be, as the report shows it. */
  path: string;
  /** The SHA-256 of the bytes that are up for review. Null for a deleted file, and for one that a proposal adds to. */
  hash: string | null;
  /** Of a watched file: the same for its last approved version, and for what was committed when it was read. */
  before?: string | null;
  committed?: string | null;
}

/** The review queue, and once they are decided its record. */
export const reviewItems = sqliteTable(
  "review_items",
  {
    sequence: integer("sequence").primaryKey({ autoIncrement: true }),
    id: text("id").notNull().unique(),
    /** The project's path, so that its items outlast its removal from the dashboard. */
    project: text("project").notNull(),
    kind: text("kind").$type<ItemKind>().notNull(),
    state: text("state").$type<ItemState>().notNull(),
    title: text("title").notNull(),
    /** What a proposal rests on, or where an intake was copied from. */
    source: text("source"),
    /** A proposal's lines. */
    text: text("text"),
    files: text("files", { mode: "json" }).$type<ItemFile[]>().notNull(),
    createdAt: text("created_at").notNull(),
    decidedAt: text("decided_at"),
    decidedBy: text("decided_by").$type<Decider>(),
    /** The edit that carried out the decision. */
    editId: text("edit_id"),
  },
  (table) => [index("review_items_by_project").on(table.project, table.state)],
);

export type ItemRow = typeof reviewItems.$inferSelect;
export type NewItem = typeof reviewItems.$inferInsert;
