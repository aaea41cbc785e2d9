import { InputError } from "@pilecheck/core/errors";
import type { Ruling } from "@pilecheck/core/ledger/entry";
import { maskSecrets } from "@pilecheck/core/text/secrets";
import { oneLine } from "@pilecheck/core/text/wording";
import { appendLedgerEvent, selectLedger, selectLedgerEvents } from "../db/ledger.ts";
import type { LedgerEvent } from "../db/tables/ledger.ts";
import type { Desk } from "../writer/site.ts";
import { newId } from "./context.ts";
import { NotFoundError } from "./errors.ts";

type Origin = Pick<LedgerEvent, "project"> & Partial<Pick<LedgerEvent, "corrects" | "editId">>;

export function recordRuling({ db, now }: Desk, ruling: Ruling, origin: Origin): LedgerEvent {
  const { project, corrects = null, editId = null } = origin;
  const stored = (text: string): string => oneLine(maskSecrets(text));
  const [claim, evidence, about] = [stored(ruling.claim), stored(ruling.evidence), oneLine(ruling.about ?? "")];
  if (claim === "" || evidence === "") throw new InputError("An entry needs a claim and its evidence. Give both.");
  if (corrects !== null && !selectLedgerEvents(db, project).some(({ id }) => id === corrects))
    throw new NotFoundError("entry in this project's ledger", corrects);
  const event = {
    id: newId(),
    project,
    at: now().toISOString(),
    corrects,
    editId,
    ...ruling,
    claim,
    evidence,
    about: about !== "" && claim.includes(about) ? about : null,
  };
  appendLedgerEvent(db, event);
  return event;
}

/** Every event, oldest first, and whether it still holds. */
export function listLedger({ db }: Pick<Desk, "db">, project: string): (LedgerEvent & { inForce: boolean })[] {
  const holding = new Set(selectLedger(db, project).map(({ id }) => id));
  return selectLedgerEvents(db, project).map((event) => ({ ...event, inForce: holding.has(event.id) }));
}
