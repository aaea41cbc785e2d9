import type { TrackedFinding } from "@pilecheck/core";
import { groupBy, sum } from "@pilecheck/core/collections";
import { appendEditEvent, insertEdit, selectEdits } from "../db/edits.ts";
import { appendFindingEvent, selectFindingIdOf } from "../db/event-log.ts";
import { selectEvents } from "../db/finding-events.ts";
import { selectWholeFindings } from "../db/finding-reads.ts";
import { joinProject, updateFindings, upsertFindings } from "../db/finding-writes.ts";
import { appendLedgerEvent, selectLedgerEvents } from "../db/ledger.ts";
import type { Db } from "../db/open.ts";
import { insertProject, selectProject, selectProjectAt } from "../db/projects.ts";
import { toColumns, toTexts } from "../findings/rows.ts";
import { deriveStanding } from "../findings/standing.ts";
import { ACTIONS } from "../findings/vocabulary.ts";
import { newId } from "../services/context.ts";
import type { Desk } from "../writer/site.ts";
import type { Line, LineOf } from "./format.ts";
import type { EventLog } from "./read.ts";

export interface Imported {
  taken: number;
  /** Here already, or overtaken by what is here. */
  known: number;
  /** Unreadable or missing, or about something that is. */
  lost: number;
  projects: string[];
}

type Tally = Pick<Imported, "taken" | "known">;

function isDecision({ event }: { event: string }): boolean {
  return ACTIONS.some((action) => action === event);
}

function addFinding({ db, now }: Desk, line: LineOf<"finding">, events: LineOf<"finding-event">[]): Tally {
  const { owner, firstSeen, lastSeen, seenOn } = line;
  const id = selectWholeFindings(db, [line.id], now()).length > 0 ? newId() : line.id;
  const finding = line as unknown as TrackedFinding;
  // With no digest, the next run writes what an export leaves out.
  const row = { id, owner, firstSeen, lastSeen, seenOn, digest: "", ...toColumns(finding) };
  upsertFindings(db, [{ row: { ...row, ...deriveStanding(events, line) }, texts: toTexts(id, finding, []) }]);
  for (const project of line.projects.flatMap((path) => selectProjectAt(db, path) ?? []))
    joinProject(db, project.id, [id]);
  for (const event of events) appendFindingEvent(db, { ...event, findingId: id });
  return { taken: events.length, known: 0 };
}

/** What audits saw here stands. Only decisions that are newer than the last one made here are added. */
function addDecisions({ db, now }: Desk, id: string, events: LineOf<"finding-event">[]): Tally {
  const last = selectEvents(db, id).filter(isDecision).at(-1)?.at ?? "";
  const newer = events.filter((event) => isDecision(event) && event.at > last);
  for (const event of newer) appendFindingEvent(db, { ...event, findingId: id });
  for (const { row, texts } of newer.length > 0 ? selectWholeFindings(db, [id], now()) : [])
    updateFindings(db, [id], deriveStanding(selectEvents(db, id), { ...row, ...texts }));
  return { taken: newer.length, known: events.length - newer.length };
}

/** Events go in in the file's order, which is the order in which edits are listed and undone. */
function addEdits(db: Db, edits: LineOf<"edit">[], events: LineOf<"edit-event">[]): Tally {
  const happened = new Set(events.map(({ editId }) => editId));
  const lastHere = new Map<string, string>();
  for (const edit of edits.filter(({ id }) => happened.delete(id))) {
    const [known] = selectEdits(db, { id: edit.id });
    if (!known) insertEdit(db, edit);
    lastHere.set(edit.id, known?.at ?? "");
  }
  const placed = events.filter(({ editId }) => lastHere.has(editId));
  const newer = placed.filter(({ editId, at }) => at > (lastHere.get(editId) ?? ""));
  for (const event of newer) appendEditEvent(db, event);
  return { taken: newer.length, known: placed.length - newer.length };
}

function addLedger(db: Db, events: LineOf<"ledger-event">[]): Tally {
  const ids = new Set(selectLedgerEvents(db).map(({ id }) => id));
  const placed = events.filter(({ editId }) => editId === null || selectEdits(db, { id: editId }).length > 0);
  const fresh = placed.filter(({ id }) => !ids.has(id) && ids.add(id));
  for (const event of fresh) appendLedgerEvent(db, event);
  return { taken: fresh.length, known: placed.length - fresh.length };
}

/** Takes in one transaction what is new here. States are derived from the events, as they were where they happened. */
export function importEvents(desk: Desk, { lines, total }: EventLog): Imported {
  const of = <Type extends Line["type"]>(type: Type): LineOf<Type>[] =>
    lines.filter((line): line is LineOf<Type> => line.type === type);
  const eventsOf = groupBy(of("finding-event"), ({ findingId }) => findingId);
  const take = (db: Db): Tally[] => {
    for (const { id, ...project } of of("project")) {
      if (selectProjectAt(db, project.path)) continue;
      insertProject(db, { ...project, id: selectProject(db, id) ? newId() : id, demo: false });
    }
    const findings = of("finding").map((line) => {
      const [known, events] = [selectFindingIdOf(db, line), eventsOf.get(line.id) ?? []];
      eventsOf.delete(line.id);
      return known ? addDecisions({ ...desk, db }, known, events) : addFinding({ ...desk, db }, line, events);
    });
    return [...findings, addEdits(db, of("edit"), of("edit-event")), addLedger(db, of("ledger-event"))];
  };
  const tallies = desk.db.transaction(take, { behavior: "immediate" });
  const [taken, known] = [sum(tallies.map((one) => one.taken)), sum(tallies.map((one) => one.known))];
  return { taken, known, lost: total - taken - known, projects: of("project").map(({ path }) => path) };
}
