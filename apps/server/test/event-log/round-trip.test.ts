import { expect, test } from "vitest";
import { exportEvents } from "../../src/event-log/export.ts";
import { importEvents } from "../../src/event-log/import.ts";
import { readEventLog } from "../../src/event-log/read.ts";
import { STATES } from "../../src/findings/vocabulary.ts";
import { decide } from "../../src/services/decisions.ts";
import { listEdits, undo } from "../../src/services/edits.ts";
import { getFinding, listFindings } from "../../src/services/findings.ts";
import { listLedger } from "../../src/services/ledger.ts";
import { addProject } from "../../src/services/projects.ts";
import { startRun } from "../../src/services/runs.ts";
import { createLiveWorld, DISPUTED } from "../support/live-world.ts";
import { createWorld, PAGE } from "../support/world.ts";

/** One finding in each state, an undone edit, an applied one, and their entries in the ledger. */
async function livedIn() {
  const more = "- Run `npm run lint`.\n- Run `npm run build`.\n";
  const world = await createLiveWorld({ ...DISPUTED, "CLAUDE.md": DISPUTED["CLAUDE.md"] + more });
  const { context } = world;
  const scripts = world.list().filter(({ check }) => check === "missing-script");
  decide(context, scripts[0].id, { action: "accept" });
  decide(context, scripts[1].id, { action: "snooze" });
  decide(context, world.findingOf("dead-path").id, { action: "reject", reason: "Wrong: it is generated" });
  undo(context, (await world.pick("3.1")).id);
  await context.queue.idle();
  await world.pick("4.0");
  return { ...world, ...exportEvents(context) };
}

function statesOf(context, project) {
  const { items } = listFindings(context, { ...PAGE, projectId: project.id, state: [...STATES] });
  return {
    findings: items.map(({ id }) => getFinding(context, id)),
    edits: listEdits(context, project.id, PAGE).items,
    ledger: listLedger(context, project.path),
  };
}

async function auditIn(context, from) {
  context.audit = from.context.audit;
  const { project } = await addProject(context, from.project.path);
  startRun(context, project.id);
  await context.queue.idle();
  return project;
}

test("an import into an empty data folder rebuilds the same states, which the next run keeps", async () => {
  const from = await livedIn();
  const states = statesOf(from.context, from.project);
  expect(new Set(states.findings.map(({ state }) => state))).toEqual(new Set(STATES));
  expect([states.edits.length, states.ledger.length]).toEqual([2, 4]);

  const { context } = createWorld();
  expect(importEvents(context, readEventLog(from.text))).toMatchObject({ taken: from.events, known: 0, lost: 0 });
  expect(statesOf(context, from.project)).toEqual(states);
  expect(exportEvents(context).text).toBe(from.text);
  expect(importEvents(context, readEventLog(from.text))).toMatchObject({ taken: 0, known: from.events, lost: 0 });
  expect(statesOf(context, await auditIn(context, from))).toEqual(states);
});

test("a folder that has audited the project takes the decisions, and keeps its own newer ones", async () => {
  const from = await livedIn();
  const { context, passDays } = createWorld();
  const project = await auditIn(context, from);
  passDays(1);
  const { id } = statesOf(context, project).findings.find(({ check }) => check === "dead-path");
  decide(context, id, { action: "accept" });
  expect(importEvents(context, readEventLog(from.text)).lost).toBe(0);
  const states = statesOf(context, project).findings.flatMap(({ kind, check, state }) =>
    kind === "stale" ? `${check} ${state}` : [],
  );
  expect(states.sort()).toEqual([
    "dead-path accepted",
    "missing-script accepted",
    "missing-script open",
    "missing-script snoozed",
  ]);
});

test("a file that was cut short gives what it has, and the rest is counted", async () => {
  const from = await livedIn();
  const log = readEventLog(from.text.slice(0, -20));
  expect(log.unreadable).toEqual([{ line: from.text.split("\n").length - 1, why: "it is not JSON" }]);
  expect(importEvents(createWorld().context, log)).toMatchObject({ taken: from.events - 1, lost: 1 });
});

test("another file, or another version, is refused", () => {
  expect(() => readEventLog("# Notes")).toThrow(/not an export/);
  expect(() => readEventLog('{"format":"pilecheck-events","version":2,"events":0}')).toThrow(/version 2/);
});
