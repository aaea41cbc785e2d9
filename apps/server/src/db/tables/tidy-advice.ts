import type { Advice } from "@pilecheck/core/tidy/advice";
import { sqliteTable, text } from "drizzle-orm/sqlite-core";

/** What a model last advised for a project, so that a review outlasts a restart and costs no second call. */
export const tidyAdvice = sqliteTable("tidy_advice", {
  /** The project's path. */
  project: text("project").primaryKey(),
  at: text("at").notNull(),
  advice: text("advice", { mode: "json" }).$type<Advice>().notNull(),
});
