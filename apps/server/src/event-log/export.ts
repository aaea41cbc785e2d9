import { selectAllEditEvents, selectAllEdits, selectAllFindingEvents, selectAllFindings } from "../db/event-log.ts";
import { selectProjectIdsOf } from "../db/finding-reads.ts";
import { selectLedgerEvents } from "../db/ledger.ts";
import type { Db } from "../db/open.ts";
import { selectProjects } from "../db/projects.ts";
import { isDemoFolder } from "../demo/place.ts";
import { toFinding } from "../services/findings.ts";
import type { Desk } from "../writer/site.ts";
import { FORMAT, isEvent, type Line, line, VERSION } from "./format.ts";

function linesOf(db: Db, isOwn: (path: string) => boolean): Line[] {
  const projects = selectProjects(db).filter(({ demo }) => !demo);
  const findings = selectAllFindings(db).filter(({ row }) => isOwn(row.owner));
  const edits = selectAllEdits(db).filter(({ project }) => isOwn(project));
  const findingIds = new Set(findings.map(({ row }) => row.id));
  const editIds = new Set(edits.map(({ id }) => id));
  const projectIds = selectProjectIdsOf(db, [...findingIds]);
  const pathsOf = (findingId: string): string[] =>
    projects.filter(({ id }) => projectIds.get(findingId)?.includes(id)).map(({ path }) => path);
  // The schema picks the fields, so that a new column cannot slip into the format.
  const as = (type: Line["type"], rows: object[]): Line[] =>
    rows.map((row) => Object.assign({ type }, line.parse({ ...row, type })));

  return [
    ...as("project", projects),
    ...as(
      "finding",
      findings.map((whole) => {
        const [{ id, owner, seenOn }, { claimKeys, excerpts }] = [whole.row, whole.texts];
        return { ...toFinding(whole, projectIds), owner, projects: pathsOf(id), seenOn, claimKeys, excerpts };
      }),
    ),
    ...as("edit", edits),
    ...as(
      "finding-event",
      selectAllFindingEvents(db).filter(({ findingId }) => findingIds.has(findingId)),
    ),
    ...as(
      "edit-event",
      selectAllEditEvents(db).filter(({ editId }) => editIds.has(editId)),
    ),
    ...as(
      "ledger-event",
      selectLedgerEvents(db).filter(({ project }) => isOwn(project)),
    ),
  ];
}

/** The event log as JSON Lines, without the demo. One transaction reads it, so a running server cannot tear it. */
export function exportEvents({ db, env }: Desk): { text: string; events: number } {
  const lines = db.transaction((db) => linesOf(db, (path) => !isDemoFolder(env, path)));
  const events = lines.filter(isEvent).length;
  const all = [{ format: FORMAT, version: VERSION, events }, ...lines];
  return { text: all.map((one) => `${JSON.stringify(one)}\n`).join(""), events };
}
