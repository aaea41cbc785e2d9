import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, test } from "vitest";
import { insertRun } from "../../src/db/runs.ts";
import { getProject, removeProject } from "../../src/services/projects.ts";
import { failInterruptedRuns, getRun, startRun } from "../../src/services/runs.ts";
import { findingOf, snapshotOf } from "../support/snapshots.ts";
import { createWorld, type World } from "../support/world.ts";

/** Makes audits wait, and returns what lets them end. */
function holdAudits({ context }: World): () => void {
  let release = (): void => undefined;
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  context.audit = () => held.then(() => snapshotOf([findingOf("a")]));
  return release;
}

test("a request shares a run that is waiting, but never one that has begun", async () => {
  const world = createWorld();
  const { context } = world;
  const { id } = await world.project();
  const release = holdAudits(world);
  const begun = startRun(context, id);
  await nextTurn();
  const waiting = startRun(context, id);
  expect(waiting.id).not.toBe(begun.id);
  expect(startRun(context, id).id).toBe(waiting.id);
  release();
  await context.queue.idle();
  expect([begun, waiting].map((run) => getRun(context, run.id).status)).toEqual(["ok", "ok"]);
});

test("a failed run says why, and changes no finding", async () => {
  const { context, project } = createWorld();
  const shop = await project();
  const good = await shop.audit([findingOf("a")]);
  context.audit = () => Promise.reject(new Error("the folder is missing"));
  await shop.audit([]);
  expect(getProject(context, shop.id)).toMatchObject({
    counts: { red: 1 },
    lastRun: { status: "failed", error: "the folder is missing", summary: null },
    lastCompletedRun: { id: good.id },
  });
});

test("a project can be removed during its audit", async () => {
  const world = createWorld();
  const { id } = await world.project();
  const release = holdAudits(world);
  const run = startRun(world.context, id);
  await nextTurn();
  removeProject(world.context, id);
  release();
  await world.context.queue.idle();
  expect(() => getRun(world.context, run.id)).toThrow("There is no run");
});

test("a run that a dead server left behind is failed, not running for ever", async () => {
  const { context, project } = createWorld();
  const shop = await project();
  const done = await shop.audit([]);
  insertRun(context.db, { id: "left", projectId: shop.id, startedAt: done.startedAt });
  failInterruptedRuns(context);
  expect([getRun(context, "left").status, getRun(context, done.id).status]).toEqual(["failed", "ok"]);
});
