import { EventEmitter, once } from "node:events";
import { rmSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { insertJobRun, selectJobRuns } from "../../src/db/job-runs.ts";
import { countRuns, selectLastCompletedRun } from "../../src/db/runs.ts";
import { runAfterCommit, runTier } from "../../src/schedule/run-tier.ts";
import { runDue, startScheduler } from "../../src/schedule/scheduler.ts";
import { getCheckup } from "../../src/services/checkup.ts";
import { failInterruptedRuns } from "../../src/services/runs.ts";
import { createMachine } from "../support/automation.ts";

async function withShop(settings = {}, start?: string) {
  const machine = createMachine(settings, start);
  const shop = await machine.add("shop", { "CLAUDE.md": "Be brief.\n" });
  return { ...machine, shop, runs: () => countRuns(machine.context.db, shop.id) };
}

test("each tier runs at its default time, and nothing is owed from before the first project", async () => {
  const { tickAt, runs } = await withShop();
  expect(await tickAt("2026-07-30T02:59")).toEqual([]);
  expect(await tickAt("2026-07-30T03:00")).toEqual(["daily"]);
  expect(await tickAt("2026-07-30T03:01")).toEqual([]);
  expect(await tickAt("2026-08-01T20:59")).toEqual(["daily"]);
  expect(await tickAt("2026-08-01T21:00")).toEqual(["weekly"]);
  expect(await tickAt("2026-08-01T22:00")).toEqual(["monthly"]);
  expect(runs()).toBe(4);
});

test("after a long sleep each tier is overdue, and then runs once", async () => {
  const { context, tickAt, slotsOf, setClock } = await withShop();
  const overdue = async () => (await getCheckup(context)).jobs.filter((job) => job.overdueSince).map((job) => job.name);
  setClock("2026-11-20T09:00");
  expect(await overdue()).toEqual(["daily", "weekly", "monthly", "digest"]);
  expect(await tickAt("2026-11-20T09:00")).toEqual(["daily", "weekly", "monthly"]);
  expect(await tickAt("2026-11-20T17:00")).toEqual([]);
  expect([slotsOf("daily"), slotsOf("digest"), await overdue()]).toEqual([
    ["2026-11-20 03:00"],
    ["2026-11-20 08:00"],
    [],
  ]);
});

test("a time that the clocks jump over runs after the jump, and one that comes twice runs once", async () => {
  const settings = { schedule: { daily: "02:30", weekly: false, monthly: false, digest: ["02:30"] } };
  const spring = await withShop(settings, "2026-03-28T12:00");
  expect(await spring.tickAt("2026-03-29T01:59+01:00")).toEqual([]);
  expect(await spring.tickAt("2026-03-29T03:30+02:00")).toEqual(["daily"]);

  const autumn = await withShop(settings, "2026-10-24T12:00");
  expect(await autumn.tickAt("2026-10-25T02:30+02:00")).toEqual(["daily"]);
  expect(await autumn.tickAt("2026-10-25T02:30+01:00")).toEqual([]);
  expect(autumn.slotsOf("digest")).toEqual(["2026-10-25 02:30"]);
});

test("a clock set back, or a flight west, repeats no slot, and a clock once far ahead holds none up", async () => {
  const { tickAt } = await withShop({ schedule: { weekly: false, monthly: false } });
  await tickAt("2026-07-30T03:00");
  await tickAt("2026-07-31T03:00");
  expect(await tickAt("2026-07-30T03:00")).toEqual([]);
  expect(await tickAt("2031-01-01T12:00")).toEqual(["daily"]);
  expect(await tickAt("2026-08-01T03:00")).toEqual(["daily"]);
  vi.stubEnv("TZ", "America/Los_Angeles");
  expect(await tickAt("2026-08-01T03:00-07:00")).toEqual([]);
  expect(await tickAt("2026-08-02T03:00-07:00")).toEqual(["daily"]);
});

test("a tier that ran recently is skipped, by hand and by the schedule, unless it is forced", async () => {
  const { run, tickAt, setClock, runs } = await withShop();
  setClock("2026-07-30T01:00");
  await run("daily", false);
  expect(await run("daily", false)).toMatchObject({ ranAt: "2026-07-29T23:00:00.000Z", visits: [] });
  expect([await tickAt("2026-07-30T03:00"), await tickAt("2026-07-30T12:00"), runs()]).toEqual([[], [], 1]);
  await run("daily", true);
  await run("daily", true);
  expect(runs()).toBe(3);
});

test("processes that wake at once run a slot once between them", async () => {
  const { context, startProcess, setClock, pace, runs, slotsOf } = await withShop();
  setClock("2026-07-30T08:00");
  await Promise.all([
    runDue(context, pace),
    runDue(startProcess(), pace),
    runTier(startProcess(), "daily", false, pace),
  ]);
  // If the tier that was run by hand came first, the digest has waited for it.
  await Promise.all([runDue(context, pace), runDue(startProcess(), pace)]);
  expect([runs(), slotsOf("daily"), slotsOf("digest")]).toEqual([1, ["2026-07-30 03:00"], ["2026-07-30 08:00"]]);
});

test("the digest waits while another process runs a tier, and comes with the next tick", async () => {
  const { context, startProcess, setClock, tickAt, pace, slotsOf } = await withShop();
  setClock("2026-07-30T08:00");
  const [other, steps] = [startProcess(), new EventEmitter()];
  const audit = (request) => {
    steps.emit("began");
    return once(steps, "go on").then(() => other.audit(request));
  };
  const byHand = runTier({ ...other, audit }, "daily", false, pace);
  await once(steps, "began");
  await runDue(context, pace);
  const meanwhile = slotsOf("digest");
  steps.emit("go on");
  await byHand;
  await tickAt("2026-07-30T08:01");
  expect([meanwhile, slotsOf("digest")]).toEqual([[], ["2026-07-30 08:00"]]);
});

test("a server that starts during a command's run leaves no error on it", async () => {
  const { context, shop, run, startProcess } = await withShop();
  context.changes.listen(({ type }) => type === "run-started" && failInterruptedRuns(startProcess()));
  await run("daily");
  expect(selectLastCompletedRun(context.db, shop.id)).toMatchObject({ status: "ok", error: null });
});

test("a project that fails does not stop the next", async () => {
  const { context, add, run, runs } = await withShop();
  rmSync((await add("attic", { "CLAUDE.md": "" })).path, { recursive: true });
  await run("daily");
  expect(runs()).toBe(1);
  expect(selectJobRuns(context.db, "daily", 1)).toMatchObject([
    { status: "failed", error: expect.stringMatching(/^attic: /) },
  ]);
});

test("the run of a process that died has failed, and one that is told to stop gives its slot back", async () => {
  const { context, tickAt, setClock, pace } = await withShop();
  insertJobRun(context.db, { job: "weekly", status: "running", startedAt: context.now().toISOString() });
  const stop = new AbortController();
  const unlisten = context.changes.listen(() => stop.abort());
  setClock("2026-07-30T03:00");
  await runDue(context, { ...pace, signal: stop.signal });
  unlisten();
  expect(selectJobRuns(context.db, "weekly", 1)).toMatchObject([{ status: "failed" }]);
  expect(await tickAt("2026-07-30T03:05")).toEqual(["daily"]);
});

test("commits during the event tier's rest make one run, after it", async () => {
  const { context, shop, run, pace, runs, startProcess } = await withShop();
  await run("event");
  await Promise.all([1, 2, 3].map(() => runAfterCommit(startProcess(), shop.path, pace)));
  expect([runs(), selectJobRuns(context.db, "event", 1)[0].startedAt]).toEqual([2, "2026-07-29T10:02:00.000Z"]);
});

test("the server keeps the schedule by itself, and tells of broken settings once", async () => {
  const { context, pace, setClock, slotsOf, configure, pauses } = await withShop({ schedule: { daily: "3 am" } });
  const faults = [];
  const scheduler = startScheduler(
    context,
    (error) => faults.push(error),
    (signal) => ({ ...pace, signal }),
  );
  await vi.waitFor(() => expect(pauses.length).toBeGreaterThan(10), 10_000);
  expect(faults).toMatchObject([{ message: expect.stringContaining('like "03:00"') }]);
  configure({});
  setClock("2026-07-30T02:59");
  await vi.waitFor(() => expect(slotsOf("daily")).toEqual(["2026-07-30 03:00"]), 10_000);
  await scheduler.stop();
});
