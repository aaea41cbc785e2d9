import type { ShownClaim } from "@pilecheck/core";
import { primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { projects } from "./projects.ts";

/** The pile as the last run read it, so that findings and claims stand beside the lines that they were made from. */
export const pileTexts = sqliteTable(
  "pile_texts",
  {
    projectId: text("project_id")
      .notNull()
      .references(() => projects.id, { onDelete: "cascade" }),
    path: text("path").notNull(),
    text: text("text").notNull(),
    claims: text("claims", { mode: "json" }).$type<ShownClaim[]>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.projectId, table.path] })],
);
