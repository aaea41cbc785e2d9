import { expect, test } from "vitest";
import { failureLine } from "../../src/cli/failure.ts";
import { getRun, startRun } from "../../src/services/runs.ts";
import { createApp } from "../support/app.ts";
import { findingOf } from "../support/snapshots.ts";

const FULL = "Cannot save: the disk is full, or cannot be written to. Free some space, then try again.";

/** SQLite then answers as it does on a full disk. The result makes room again. */
function fill({ db }) {
  db.$client.pragma("max_page_count = 1");
  return () => db.$client.pragma("max_page_count = 100000");
}

test("on a full disk a decision is refused with its cause, and the earlier ones stay", async () => {
  const { context, project, send, faults } = await createApp();
  const shop = await project();
  await shop.audit([findingOf("a")]);
  const { id, history } = shop.finding("a");
  const makeRoom = fill(context);
  const reject = () => send(`POST /api/findings/${id}/decisions`, { action: "reject", reason: "long ".repeat(99) });
  let [saved, answer] = [0, await reject()];
  for (; answer.statusCode === 200 && saved < 1000; answer = await reject()) saved += 1;
  expect([answer.statusCode, answer.json()]).toEqual([507, { error: { code: "cannot-save", message: FULL } }]);
  expect(shop.finding("a").history).toHaveLength(history.length + saved);
  makeRoom();
  expect([(await reject()).statusCode, faults]).toEqual([200, []]);
});

test("a run that does not fit fails whole, and fixes nothing", async () => {
  const { context, project } = await createApp();
  const shop = await project();
  await shop.audit([findingOf("a")]);
  fill(context);
  const many = Array.from({ length: 500 }, (_, at) => findingOf(`new ${at}`));
  expect(await shop.audit(many)).toMatchObject({ status: "failed", error: FULL });
  expect(shop.list().map(({ fingerprint, state }) => [fingerprint, state])).toEqual([["a", "open"]]);
});

test("a run whose failure cannot be saved either does not seem to run for ever", async () => {
  const { context, project, send } = await createApp();
  const { id } = await project();
  const run = startRun(context, id);
  context.db.$client.pragma("query_only = ON");
  await context.queue.idle();
  const failed = { status: "failed", error: expect.stringContaining("read-only") };
  expect(getRun(context, run.id)).toMatchObject(failed);
  expect((await send(`GET /api/projects/${id}`)).json().lastRun).toMatchObject(failed);
  expect((await send(`GET /api/projects/${id}/runs`)).json().items).toMatchObject([failed]);
});

test("a command names a full disk in one line", () => {
  expect(failureLine(Object.assign(new Error("write"), { code: "ENOSPC" }))).toBe(`pilecheck: ${FULL}\n`);
});
