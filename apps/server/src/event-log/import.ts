import type { TrackedFinding } from "@pilecheck/core";
import { groupBy, sum, uniqueBy } from "@pilecheck/core/collections";
import { appendEditEvent, insertEdit, selectEdits } from "../db/edits.ts";
import { appendFindingEvent, selectFindingIdOf } from "../db/event-log.ts";
import { selectEvents } from "../db/finding-events.ts";
import { selectWholeFindings } from "../db/finding-reads.ts";
import { joinProject, updateFindings, upsertFindings } from "../db/finding-writes.ts";
import { appendLedgerEvent, selectLedgerEvents } from "../db/ledger.ts";
import type { Db } from "../db/open.ts";
import { insertProject, selectProject, selectProjectAt } from "../db/projects.ts";
import { toColumns, toTexts, USER_OWNER } from "../findings/rows.ts";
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

/** Returns its id here. */
function addFinding({ db, now }: Desk, line: LineOf<"finding">, events: LineOf<"finding-event">[]): string {
  const { owner, firstSeen, lastSeen, seenOn } = line;
  const id = selectWholeFindings(db, [line.id], now()).length > 0 ? newId() : line.id;
  const finding = { ...line, userLevel: owner === USER_OWNER } as TrackedFinding;
  // With no digest, the next run writes what an export leaves out.
  const row = { id, owner, firstSeen, lastSeen, seenOn, digest: "", ...toColumns(finding) };
  upsertFindings(db, [{ row: { ...row, ...deriveStanding(events, line) }, texts: toTexts(id, finding, []) }]);
  for (const project of line.projects.flatMap((path) => selectProjectAt(db, path) ?? []))
    joinProject(db, project.id, [id]);
  return id;
}

/** For a finding that is here already, what audits saw here stands, and only newer decisions are added. */
function addFindings(desk: Desk, findings: LineOf<"finding">[], events: LineOf<"finding-event">[]): Tally {
  const { db, now } = desk;
  const eventsOf = groupBy(events, ({ findingId }) => findingId);
  const wanted = new Map<LineOf<"finding-event">, string>();
  const knownIds: string[] = [];
  let placed = 0;
  for (const line of uniqueBy(findings, ({ id }) => id)) {
    const own = eventsOf.get(line.id) ?? [];
    const known = selectFindingIdOf(db, line);
    const id = known ?? addFinding(desk, line, own);
    const last = selectEvents(db, id).filter(isDecision).at(-1)?.at ?? "";
    const newer = known ? own.filter((event) => isDecision(event) && event.at > last) : own;
    for (const event of newer) wanted.set(event, id);
    if (known && newer.length > 0) knownIds.push(id);
    placed += own.length;
  }
  for (const event of events) {
    const findingId = wanted.get(event);
    if (findingId) appendFindingEvent(db, { ...event, findingId });
  }
  for (const { row, texts } of selectWholeFindings(db, knownIds, now()))
    updateFindings(db, [row.id], deriveStanding(selectEvents(db, row.id), { ...row, ...texts }));
  return { taken: wanted.size, known: placed - wanted.size };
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
  const take = (db: Db): Tally[] => {
    for (const { id, ...project } of of("project")) {
      if (selectProjectAt(db, project.path)) continue;
      insertProject(db, { ...project, id: selectProject(db, id) ? newId() : id, demo: false });
    }
    return [
      addFindings({ ...desk, db }, of("finding"), of("finding-event")),
      addEdits(db, of("edit"), of("edit-event")),
      addLedger(db, of("ledger-event")),
    ];
  };
  const tallies = desk.db.transaction(take, { behavior: "immediate" });
  const [taken, known] = [sum(tallies.map((one) => one.taken)), sum(tallies.map((one) => one.known))];
  return { taken, known, lost: total - taken - known, projects: of("project").map(({ path }) => path) };
}
