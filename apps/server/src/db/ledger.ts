import { inForce } from "@pilecheck/core/ledger/entry";
import { eq, getTableColumns } from "drizzle-orm";
import type { Db } from "./open.ts";
import { editEvents } from "./tables/edits.ts";
import { type LedgerEvent, ledgerEvents } from "./tables/ledger.ts";

export function appendLedgerEvent(db: Db, event: LedgerEvent): void {
  db.insert(ledgerEvents).values(event).run();
}

/** Oldest first. Without a project's path: those of all projects. */
export function selectLedgerEvents(db: Db, project?: string): LedgerEvent[] {
  const { sequence, ...columns } = getTableColumns(ledgerEvents);
  return db
    .select(columns)
    .from(ledgerEvents)
    .where(project === undefined ? undefined : eq(ledgerEvents.project, project))
    .orderBy(ledgerEvents.at, sequence)
    .all();
}

/** The entries that hold today, oldest first. */
export function selectLedger(db: Db, project: string): LedgerEvent[] {
  const undos = db.select({ id: editEvents.editId }).from(editEvents).where(eq(editEvents.event, "undone")).all();
  const undone = new Set<string | null>(undos.map(({ id }) => id));
  return inForce(selectLedgerEvents(db, project).filter(({ editId }) => !undone.has(editId)));
}
