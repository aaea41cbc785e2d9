import type { ClaimKey, Excerpt, Finding, Kind, Receipt, Severity, Spelling } from "@pilecheck/core";
import { index, integer, primaryKey, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { State } from "../../findings/vocabulary.ts";
import { projects } from "./projects.ts";

/** What lists filter and sort by. It is kept narrow, so that a scan of all findings stays quick. */
export const findings = sqliteTable(
  "findings",
  {
    id: text("id").primaryKey(),
    /** The project's path, or "user". A path outlives the project's row, so adding a project again restores its decisions. */
    owner: text("owner").notNull(),
    fingerprint: text("fingerprint").notNull(),
    kind: text("kind").$type<Kind>().notNull(),
    check: text("check_id").notNull(),
    severity: text("severity").$type<Severity>().notNull(),
    via: text("via", { enum: ["offline", "model"] }).notNull(),
    shadow: integer("shadow", { mode: "boolean" }).notNull(),
    /** The files of its pile receipts. */
    files: text("files", { mode: "json" }).$type<string[]>().notNull(),
    sortKey: text("sort_key").notNull(),
    /** Of everything that the audit said about it, so that an unchanged finding is not written again. */
    digest: text("digest").notNull(),
    firstSeen: text("first_seen").notNull(),
    lastSeen: text("last_seen").notNull(),
    /** The checkout on which it was last seen. */
    seenOn: text("seen_on"),
    // The rest is what `deriveStanding` makes of the events, stored so that lists can filter by it.
    state: text("state").$type<State>().notNull(),
    snoozedUntil: text("snoozed_until"),
    regressed: integer("regressed", { mode: "boolean" }).notNull(),
    rejected: integer("rejected", { mode: "boolean" }).notNull(),
  },
  (table) => [
    uniqueIndex("findings_by_fingerprint").on(table.owner, table.fingerprint),
    index("findings_in_order").on(table.sortKey, table.id),
  ],
);

export const findingTexts = sqliteTable("finding_texts", {
  findingId: text("finding_id")
    .primaryKey()
    .references(() => findings.id),
  /** In lower case. It comes first because SQLite reads a row from its start. */
  search: text("search").notNull(),
  message: text("message").notNull(),
  action: text("action").notNull(),
  receipts: text("receipts", { mode: "json" }).$type<Receipt[]>().notNull(),
  claimKeys: text("claim_keys", { mode: "json" }).$type<ClaimKey[]>().notNull(),
  spellings: text("spellings", { mode: "json" }).$type<Spelling[]>().notNull(),
  byModel: text("by_model", { mode: "json" }).$type<Pick<Finding, "model" | "judgement">>().notNull().default({}),
  excerpts: text("excerpts", { mode: "json" }).$type<(Excerpt | null)[]>().notNull(),
});

/** A finding in user-level files belongs to every project that has seen it. */
export const projectFindings = sqliteTable(
  "project_findings",
  {
    projectId: text("project_id")
      .notNull()
      .references(() => projects.id, { onDelete: "cascade" }),
    findingId: text("finding_id")
      .notNull()
      .references(() => findings.id),
  },
  (table) => [
    primaryKey({ columns: [table.projectId, table.findingId] }),
    index("project_findings_by_finding").on(table.findingId, table.projectId),
  ],
);

export type FindingRow = typeof findings.$inferSelect;
export type FindingTextRow = typeof findingTexts.$inferSelect;
