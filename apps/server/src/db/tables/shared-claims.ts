import type { SharedClaim } from "@pilecheck/core";
import { sqliteTable, text } from "drizzle-orm/sqlite-core";
import { projects } from "./projects.ts";

/** What each project's last saved run says of hosts, shared services and the user. */
export const sharedClaims = sqliteTable("shared_claims", {
  projectId: text("project_id")
    .primaryKey()
    .references(() => projects.id, { onDelete: "cascade" }),
  claims: text("claims", { mode: "json" }).$type<SharedClaim[]>().notNull(),
});
