import { expect, test } from "vitest";
import { createApp } from "../support/app.ts";
import { completion, startService } from "../support/model-service.ts";

test("each provider is listed, and a test is one call to one that the configuration names", async () => {
  const { send, folder } = await createApp();
  const { url, requests } = await startService(({ body }) =>
    body.model === "good" ? completion('{"ready":true}') : { status: body.model === "bad" ? 401 : 503, body: {} },
  );
  const at = (model, more = {}) => ({ type: "openai-compatible", model, url, ...more });
  const providers = { good: at("good"), bad: at("bad"), down: at("down"), keyless: at("m", { keyVariable: "KEY" }) };
  folder("data", { "config.json": JSON.stringify({ models: { providers, tiers: { daily: { use: ["typo"] } } } }) });
  const faults = (await send("GET /api/ui/checkup")).json().providers.map(({ fault }) => fault);
  expect([faults, requests]).toEqual([
    [null, null, null, "KEY is not set.", expect.stringContaining('no model "typo"')],
    [],
  ]);

  const trial = (name) => send("POST /api/ui/checkup/trials", { of: "provider", name });
  expect((await trial("good")).json()).toMatchObject({ ok: true });
  expect((await trial("bad")).json()).toEqual({ ok: false, detail: expect.stringContaining("401") });
  expect((await trial("down")).json()).toEqual({ ok: false, detail: "down is busy or down." });
  expect([(await trial("unlisted")).statusCode, requests.length]).toEqual([404, 3]);
});

test("broken settings are a fault of the checkup, which still says where they are", async () => {
  const { send, folder } = await createApp();
  const data = folder("data", { "config.json": '{ "schedule": { "weekly": "Someday" } }' });
  const { faults, places } = (await send("GET /api/ui/checkup")).json();
  expect(faults).toEqual([expect.stringContaining("Sat 21:00")]);
  expect(places).toContainEqual({ what: "Configuration", path: `${data}/config.json`, exists: true });
});
