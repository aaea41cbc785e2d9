import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { auditFolder, toSnapshot } from "@pilecheck/core";
import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { withReplay } from "../../src/jobs/replay.ts";
import { addProject } from "../../src/services/projects.ts";
import { createApp } from "../support/app.ts";
import { completion, startService } from "../support/model-service.ts";

const KEY = "plain-words-for-a-key";
const place = (file, quote) => [{ file, line: 1, quote }];
const sure = { case: 1, confident: true, reason: "So it reads." };
const REPLY = {
  claims: [],
  findings: [
    {
      subject: "Tags",
      reason: "They differ.",
      relation: "opposed",
      one: place("CLAUDE.md", "Check with me"),
      other: place("MEMORY.md", "without checking"),
    },
  ],
};

function answer({ body }) {
  const isOffline = !body.messages[0].content.includes("as a model reads it");
  const ruling = isOffline
    ? { verdict: "false-positive", quote: "push to main" }
    : { verdict: "real", quote: "Check with me" };
  return completion(JSON.stringify({ ...REPLY, rulings: [{ ...sure, ...ruling }] }));
}

/** The real engine and API, with a model on loopback. */
async function createShop(respond = answer, models = {}, settings = {}) {
  const { context, send, folder } = await createApp();
  const service = await startService(respond);
  const provider = {
    type: "openai",
    model: "m",
    url: service.url,
    keyVariable: "TEST_KEY",
    price: { input: 1000, output: 0 },
  };
  folder("data", {
    "config.json": JSON.stringify({ ...settings, models: { providers: { mine: provider }, use: ["mine"], ...models } }),
  });
  Object.assign(context.env, { TEST_KEY: KEY });
  context.audit = async (request) => toSnapshot(await auditFolder(await withReplay(request)));
  const path = folder("shop", {
    "CLAUDE.md": "Check with me before anything reaches customers.\n\nNever push to main.\n",
    "MEMORY.md": "Tag releases without checking.\n\nAlways push to main.\n",
  });
  const { id } = (await addProject(context, path)).project;
  const url = `/api/ui/projects/${id}/deep-audits`;
  const get = async (line) => (await send(`GET ${line}`)).json();
  async function deepAudit(body = {}) {
    expect((await send(`POST ${url}`, body)).statusCode).toBe(202);
    await expect.poll(async () => (await get(url)).latest.status, { timeout: 30_000 }).not.toBe("running");
    return (await get(url)).latest;
  }
  async function run() {
    await send(`POST /api/projects/${id}/runs`);
    await context.queue.idle();
  }
  const conflicts = async (query = "") =>
    (await get(`/api/projects/${id}/findings?kind=instruction-conflict${query}`)).items;
  return { context, send, get, url, path, requests: service.requests, deepAudit, run, conflicts };
}

test("a deep audit says what it needs, saves verdicts and spend, and the next one costs nothing", async () => {
  const { get, url, requests, deepAudit, run, conflicts } = await createShop();
  await run();
  expect((await get(`${url}/plan`)).needs).toMatchObject({ calls: 5, models: ["mine"], budget: 20 });
  expect(requests).toEqual([]);

  const first = await deepAudit();
  expect(first).toMatchObject({
    status: "ok",
    progress: { filesRead: 2, files: 2 },
    usage: { calls: 4, inputTokens: 3600, cost: 3.6 },
  });
  expect(await get(`/api/runs/${first.runId}`)).toMatchObject({ status: "ok" });
  const expectVerdicts = async () => {
    expect(await conflicts()).toMatchObject([
      { via: "model", model: "mine", judgement: { verdict: "real", models: ["mine"] } },
    ]);
    expect(await conflicts("&shadow=true")).toMatchObject([
      { via: "offline", judgement: { verdict: "false-positive", reason: "So it reads." } },
    ]);
  };
  await expectVerdicts();

  await run();
  await expectVerdicts();
  expect((await get(`${url}/plan`)).needs.calls).toBe(0);
  expect((await deepAudit()).usage.calls).toBe(0);
  expect([requests.length, (await get(url)).total.calls]).toEqual([4, 4]);
});

test("deferred work is named, and taken up by the next deep audit", async () => {
  const { requests, deepAudit } = await createShop();
  const first = await deepAudit({ budget: 1 });
  expect(first.status).toBe("partial");
  expect(first.deferred[0]).toEqual({
    what: "the extractor's reading of CLAUDE.md and MEMORY.md",
    why: "the budget of 1 call is spent",
  });
  expect((await deepAudit()).status).toBe("ok");
  expect(requests).toHaveLength(4);
});

test("only a model's reading shows that a model's finding is fixed", async () => {
  const { path, deepAudit, run, conflicts } = await createShop();
  await deepAudit();
  writeFileSync(join(path, "MEMORY.md"), "Ask before any tag.\n");
  await run();
  expect(await conflicts()).toMatchObject([{ via: "model", state: "open" }]);
  await deepAudit();
  expect(await conflicts()).toEqual([]);
});

test("it uses the user's probes and programs, as an ordinary run does", async () => {
  const { path, get, deepAudit } = await createShop(answer, {}, { installedVersions: true });
  writeFileSync(join(path, "AGENTS.md"), "We use Node 8.\n");
  await deepAudit();
  expect((await get("/api/findings?kind=stale")).items).toMatchObject([
    { message: expect.stringMatching(/^node --version has Node [\d.]+, not 8$/) },
  ]);
});

test("one whose failure cannot be saved either ends, and says why", async () => {
  const { context, send, get, url, requests } = await createShop(() => undefined);
  await send(`POST ${url}`, {});
  await expect.poll(() => requests.length, { timeout: 30_000 }).toBe(2);
  context.db.$client.pragma("query_only = ON");
  expect((await send(`POST ${url}/stop`)).statusCode).toBe(200);
  expect((await get(url)).latest).toMatchObject({ status: "failed", error: expect.stringContaining("read-only") });
});

test("one runs at a time, and stopping it still delivers the offline findings", async () => {
  const { send, url, requests, conflicts } = await createShop(() => undefined);
  await send(`POST ${url}`, {});
  expect((await send(`POST ${url}`, {})).statusCode).toBe(409);
  await expect.poll(() => requests.length, { timeout: 30_000 }).toBe(2);
  expect((await send(`POST ${url}/stop`)).json().latest.status).toBe("partial");
  expect(await conflicts()).toMatchObject([
    { severity: "red", judgement: { verdict: "unjudged", reason: "the audit was stopped" } },
  ]);
});

test("a key that a service repeats reaches neither the API nor the database", async () => {
  const { context, deepAudit, conflicts } = await createShop(() => ({
    status: 401,
    body: { error: { message: `Wrong key ${KEY}` } },
  }));
  const shown = [await deepAudit(), await conflicts()];
  const tables = context.db.all(sql`select name from sqlite_master where type = 'table'`);
  const stored = tables.map(({ name }) => context.db.all(sql`select * from ${sql.identifier(name)}`));
  for (const text of [JSON.stringify(shown), JSON.stringify(stored)]) {
    expect(text).toContain("Wrong key");
    expect(text).not.toContain(KEY);
  }
});

test("with no model, the plan names the file to edit, and no route can supply one", async () => {
  const { send, get, url } = await createShop(answer, { use: [] });
  expect(await get(`${url}/plan`)).toEqual({ configFile: expect.stringMatching(/config\.json$/), needs: null });
  expect((await send(`POST ${url}`, {})).statusCode).toBe(409);
  expect((await send(`POST ${url}`, { model: "mine" })).statusCode).toBe(400);
});
