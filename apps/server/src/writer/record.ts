import { diffOf } from "@pilecheck/core/edits/hunks";
import type { Plan } from "@pilecheck/core/edits/plan";
import { maskSecrets } from "@pilecheck/core/text/secrets";
import { appendEditEvent, insertEdit, type StoredEdit, selectEdits } from "../db/edits.ts";
import type { EditEventRow, EditRow } from "../db/tables/edits.ts";
import { newId } from "../services/context.ts";
import { NotFoundError } from "../services/errors.ts";
import type { Desk, Site } from "./site.ts";

/** A plan, and why it is made. */
export interface Intent extends Pick<EditRow, "source">, Partial<Pick<EditRow, "reasons" | "fingerprints">> {
  site: Site;
  plan: Plan;
}

type Happening = Pick<EditEventRow, "event"> & Partial<Pick<EditEventRow, "rule" | "why">>;

export function note({ db, now }: Desk, editId: string, happening: Happening): void {
  appendEditEvent(db, { editId, at: now().toISOString(), ...happening });
}

/** Stores an edit with its first event, and returns its id. */
export function recordEdit(desk: Desk, intent: Intent, files: EditRow["files"], first: Happening): string {
  const { site, plan, source, reasons = [], fingerprints = [] } = intent;
  const id = newId();
  const wording = { summary: maskSecrets(plan.summary), reasons: reasons.map((reason) => maskSecrets(reason)) };
  desk.db.transaction(
    (db) => {
      insertEdit(db, { id, project: site.dir, source, ...wording, fingerprints, files, diff: diffOf(plan) });
      note({ ...desk, db }, id, first);
    },
    { behavior: "immediate" },
  );
  return id;
}

export function requireEdit({ db }: Pick<Desk, "db">, id: string): StoredEdit {
  const [edit] = selectEdits(db, { id });
  if (!edit) throw new NotFoundError("edit", id);
  return edit;
}
