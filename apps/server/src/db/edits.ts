import { and, count, desc, eq, getTableColumns, inArray, type SQL, sql } from "drizzle-orm";
import type { Page } from "../paging.ts";
import type { EditEvent, EditSource } from "../writer/vocabulary.ts";
import type { Db } from "./open.ts";
import { type EditEventRow, type EditRow, editEvents, edits } from "./tables/edits.ts";

/** An edit with its last event. */
export type StoredEdit = EditRow & Pick<EditEventRow, "at" | "rule" | "why"> & { state: EditEvent };

export interface EditFilter {
  id?: string;
  project?: string;
  fingerprint?: string;
  source?: EditSource;
  state?: EditEvent[];
}

const IS_LAST_EVENT = sql`${editEvents.sequence} = (select max(sequence) from edit_events where edit_id = ${edits.id})`;

function matching({ id, project, fingerprint, source, state }: EditFilter): SQL | undefined {
  return and(
    id === undefined ? undefined : eq(edits.id, id),
    project === undefined ? undefined : eq(edits.project, project),
    fingerprint === undefined ? undefined : sql`${fingerprint} in (select value from json_each(${edits.fingerprints}))`,
    source && eq(edits.source, source),
    state && inArray(editEvents.event, state),
  );
}

export function insertEdit(db: Db, edit: EditRow): void {
  db.insert(edits).values(edit).run();
}

export function appendEditEvent(db: Db, event: typeof editEvents.$inferInsert): void {
  db.insert(editEvents).values(event).run();
}

/** The one with the latest event first. */
export function selectEdits(
  db: Db,
  filter: EditFilter,
  { limit, offset }: Page = { limit: 1, offset: 0 },
): StoredEdit[] {
  const { at, rule, why, event: state } = editEvents;
  return db
    .select({ ...getTableColumns(edits), at, rule, why, state })
    .from(edits)
    .innerJoin(editEvents, IS_LAST_EVENT)
    .where(matching(filter))
    .orderBy(desc(editEvents.sequence))
    .limit(limit)
    .offset(offset)
    .all();
}

export function countEdits(db: Db, filter: EditFilter): number {
  const query = db.select({ total: count() }).from(edits).innerJoin(editEvents, IS_LAST_EVENT);
  return query.where(matching(filter)).get()?.total ?? 0;
}
