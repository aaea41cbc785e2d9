import { primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { projects } from "./projects.ts";

/** The day on which a saved run first read each text of a note that fades. It outlasts a rename or a change of branch. */
export const seenNotes = sqliteTable(
  "seen_notes",
  {
    projectId: text("project_id")
      .notNull()
      .references(() => projects.id, { onDelete: "cascade" }),
    digest: text("digest").notNull(),
    day: text("day").notNull(),
  },
  (table) => [primaryKey({ columns: [table.projectId, table.digest] })],
);
