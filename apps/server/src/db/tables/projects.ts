import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";

export const projects = sqliteTable("projects", {
  id: text("id").primaryKey(),
  name: text("name").notNull(),
  path: text("path").notNull().unique(),
  demo: integer("demo", { mode: "boolean" }).notNull(),
  addedAt: text("added_at").notNull(),
});

export type ProjectRow = typeof projects.$inferSelect;
