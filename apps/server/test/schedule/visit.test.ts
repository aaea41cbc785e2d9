import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { selectJobRuns } from "../../src/db/job-runs.ts";
import { startScheduler } from "../../src/schedule/scheduler.ts";
import { createMachine } from "../support/automation.ts";
import { completion, startService } from "../support/model-service.ts";

const NOTHING = completion(JSON.stringify({ claims: [], findings: [], refuted: [], rulings: [] }));
const PILE = { "CLAUDE.md": "Always tag a release before you deploy it.\n" };

async function withModel(models = {}, reply = NOTHING) {
  const { url, requests } = await startService(() => reply);
  const providers = {
    a: { type: "openai-compatible", model: "a", url },
    b: { type: "openai-compatible", model: "b", url },
  };
  const machine = createMachine({ models: { providers, use: ["a"], ...models } });
  await machine.add("shop", PILE);
  async function sentBy(tier) {
    const { visits } = await machine.run(tier);
    expect(visits.flatMap(({ error, notes }) => error ?? notes)).toEqual([]);
    return requests.splice(0).map(({ body }) => `${body.model}: ${body.messages[0].content}`);
  }
  return { ...machine, requests, sentBy };
}

test("event and daily call a model only for what changed, even one that has seen nothing; weekly reads it all", async () => {
  const tiers = { daily: { use: ["b"] }, weekly: { use: ["b"] } };
  const { sentBy, folder } = await withModel({ tiers });
  expect((await sentBy("event")).join()).toMatch(/^a: .*tag a release/s);
  expect([await sentBy("event"), await sentBy("daily")]).toEqual([[], []]);
  expect((await sentBy("weekly")).join()).toMatch(/^b: .*tag a release/s);
  folder("shop", { "CLAUDE.md": "Always sign a release before you deploy it.\n" });
  expect((await sentBy("daily")).join()).toMatch(/^b: .*sign a release/s);
});

test("only monthly shows a model the other projects", async () => {
  const { sentBy, add } = await withModel({ acrossProjects: true });
  await add("till", { "CLAUDE.md": "Never tag a release before you deploy it.\n" });
  const holdsBoth = (prompt) => prompt.includes("Always tag") && prompt.includes("Never tag");
  expect((await sentBy("weekly")).some(holdsBoth)).toBe(false);
  expect((await sentBy("monthly")).some(holdsBoth)).toBe(true);
});

test("a spent budget is a note, and what was deferred still counts as changed", async () => {
  const { run, requests, sentBy } = await withModel({ tiers: { event: { budget: 0 } } });
  const [visit] = (await run("event")).visits;
  expect([visit.error, visit.notes[0], requests]).toEqual([undefined, expect.stringContaining("budget"), []]);
  expect(await sentBy("daily")).not.toEqual([]);
});

test("a model that refuses fails the job, and the offline run stands", async () => {
  const { run } = await withModel({}, { status: 401, body: { error: { message: "Bad key" } } });
  expect((await run("daily")).visits).toMatchObject([{ saved: true, error: expect.stringContaining("a failed") }]);
});

test("the server runs the event tier after the pile has changed", async () => {
  const { context, pace, requests } = await withModel();
  const scheduler = startScheduler(context, expect.unreachable, (signal) => ({ ...pace, signal }));
  scheduler.pileChanged();
  await vi.waitFor(() => expect(selectJobRuns(context.db, "event", 5)).toMatchObject([{ status: "ok" }]), 15_000);
  await scheduler.stop();
  expect(requests).not.toEqual([]);
});

test.each([
  ["event", "cart"],
  ["daily", "cart"],
  ["weekly", "Cart"],
  ["monthly", "Cart"],
])("with unattended fixes on, %s leaves src/%s.ts", async (tier, name) => {
  const { add, run } = createMachine({ unattendedFixes: true });
  const { path } = await add("shop", { "src/Cart.ts": "", "CLAUDE.md": "Edit `src/cart.ts`.\n" });
  await run(tier);
  expect(readFileSync(join(path, "CLAUDE.md"), "utf8")).toBe(`Edit \`src/${name}.ts\`.\n`);
});
