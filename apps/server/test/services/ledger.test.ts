import { expect, test } from "vitest";
import { ledgerEvents } from "../../src/db/tables/ledger.ts";
import { undo } from "../../src/services/edits.ts";
import { previewFixes } from "../../src/services/fixes.ts";
import { listLedger, recordRuling } from "../../src/services/ledger.ts";
import { createLiveWorld } from "../support/live-world.ts";

const RULING = { claim: "Use Redis for caching.", verdict: "confirmed", evidence: "A test.", about: null, folder: "" };

function holding({ context, project }) {
  return listLedger(context, project.path).flatMap((entry) => (entry.inForce ? `${entry.verdict} ${entry.claim}` : []));
}

test("a picked side stays settled, also when its own line is gone", async () => {
  const world = await createLiveWorld();
  await world.pick("4.0");
  expect(holding(world)).toEqual(["refuted ship-cli is at 3.1.", "confirmed ship-cli is at 4.0."]);
  expect(world.findingOf("settled-claim")).toBeUndefined();

  await world.audit({ "CLAUDE.md": "", "MEMORY.md": "- ship-cli is at 3.1.\n" });
  expect(world.findingOf("settled-claim")).toMatchObject({
    state: "open",
    message: 'MEMORY.md contradicts "ship-cli is at 4.0.", which was confirmed on 2026-07-29',
  });
  const { fixes } = await previewFixes(world.context, world.findingOf("settled-claim").id);
  expect(fixes.map(({ diff: [{ removed, added }] }) => [removed, added])).toEqual([[["- ship-cli is at 3.1."], []]]);
});

test("an undo takes the pick back, and lines of one's own settle nothing", async () => {
  const world = await createLiveWorld();
  undo(world.context, (await world.pick("4.0")).id);
  await world.context.queue.idle();
  expect(holding(world)).toEqual([]);
  await world.pick("4.0", ["- ship-cli is at 5.0."]);
  expect(listLedger(world.context, world.project.path).map(({ inForce }) => inForce)).toEqual([false, false]);
});

test("a correction is a new event, and no event can be changed", async () => {
  const world = await createLiveWorld({ "MEMORY.md": "We decided against Redis for caching." });
  const { context } = world;
  const project = world.project.path;
  const { id } = recordRuling(context, RULING, { project });
  await world.audit();
  expect(world.findingOf("settled-claim").state).toBe("open");

  recordRuling(context, { ...RULING, claim: "Use Redis for job queues." }, { project, corrects: id });
  await world.audit();
  expect(world.findingOf("settled-claim").state).toBe("fixed");
  expect(listLedger(context, project).map(({ inForce }) => inForce)).toEqual([false, true]);
  expect(() => context.db.delete(ledgerEvents).run()).toThrow(/append-only/);
  expect(() => context.db.update(ledgerEvents).set({ claim: "" }).run()).toThrow(/append-only/);
});

test("an entry needs evidence and an entry to correct, and keeps no secret", async () => {
  const { context } = await createLiveWorld({});
  const project = "/shop";
  expect(() => recordRuling(context, { ...RULING, evidence: " " }, { project })).toThrow(/evidence/);
  expect(() => recordRuling(context, RULING, { project, corrects: "none" })).toThrow(/no entry/);
  const evidence = `Asked with ${["ghp", "k3Jq9ZxT7mWb2LpV8nRc5YdH1sGf6AeU0oXi"].join("_")}`;
  expect(recordRuling(context, { ...RULING, evidence }, { project }).evidence).toMatch(/^Asked with \[REDACTED:/);
});
