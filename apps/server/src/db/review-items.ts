import { and, count, desc, eq, inArray, type SQL } from "drizzle-orm";
import type { Page } from "../paging.ts";
import type { ItemKind, ItemState } from "../review/vocabulary.ts";
import type { Db } from "./open.ts";
import { type ItemRow, type NewItem, reviewItems } from "./tables/review-items.ts";

export interface ItemFilter {
  id?: string;
  project?: string;
  kind?: ItemKind;
  state?: ItemState[];
}

function matching({ id, project, kind, state }: ItemFilter): SQL | undefined {
  return and(
    id === undefined ? undefined : eq(reviewItems.id, id),
    project === undefined ? undefined : eq(reviewItems.project, project),
    kind && eq(reviewItems.kind, kind),
    state && inArray(reviewItems.state, state),
  );
}

export function insertItem(db: Db, item: NewItem): ItemRow {
  return db.insert(reviewItems).values(item).returning().get();
}

export function updateItems(db: Db, filter: ItemFilter, change: Partial<NewItem>): void {
  db.update(reviewItems).set(change).where(matching(filter)).run();
}

/** The newest first. */
export function selectItems(db: Db, filter: ItemFilter, page?: Page): ItemRow[] {
  const query = db.select().from(reviewItems).where(matching(filter)).orderBy(desc(reviewItems.sequence));
  return page ? query.limit(page.limit).offset(page.offset).all() : query.all();
}

export function countItems(db: Db, filter: ItemFilter): number {
  return db.select({ total: count() }).from(reviewItems).where(matching(filter)).get()?.total ?? 0;
}
