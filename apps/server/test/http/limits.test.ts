import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createApp } from "../support/app.ts";
import { findingOf } from "../support/snapshots.ts";

test("a request over the limit is refused, and changes nothing", async () => {
  const { send, project } = await createApp();
  const shop = await project();
  await shop.audit([findingOf("a")]);
  const body = { action: "reject", reason: "x".repeat(2 ** 20) };
  const answer = await send(`POST /api/findings/${shop.finding("a").id}/decisions`, body);
  expect([answer.statusCode, answer.json().error.code, shop.finding("a").state]).toEqual([413, "too-large", "open"]);
});

test("decisions in bulk have more room, and a limit too", async () => {
  const { send, project } = await createApp();
  const shop = await project();
  await shop.audit([findingOf("a")]);
  const body = JSON.stringify({ decisions: [{ id: shop.finding("a").id, action: "reject" }] });
  const outcomeAt = async (bytes) => [
    (await send("POST /api/ui/decisions", body.padEnd(bytes))).statusCode,
    shop.finding("a").state,
  ];
  expect(await outcomeAt(32_000_001)).toEqual([413, "open"]);
  expect(await outcomeAt(32_000_000)).toEqual([200, "rejected"]);
});

test.each([
  ["projects/:id/choices", { setting: "probes", values: ["planted", "other"] }],
  ["projects/:id/choices", { setting: "analyzers", values: ["planted", "other"] }],
  ["projects/:id/choices", { setting: "models", values: ["planted", "other"] }],
  ["projects/:id/choices", { setting: "include", values: ["../planted"] }],
  ["projects/:id/memory-folders", { name: "../../../planted", attached: true }],
  ["projects/:id/checks/planted", { level: "off" }],
  ["checkup/trials", { of: "provider", name: "planted", command: "planted" }],
  ["checkup/trials", { of: "channel", name: "planted" }],
])("%s sets no command, endpoint or outside path: %j", async (route, body) => {
  const { send, project, folder, env } = await createApp();
  folder("planted/memory", { "MEMORY.md": "" });
  const answer = await send(`POST /api/ui/${route.replace(":id", (await project()).id)}`, body);
  expect(answer.json().error.message).not.toMatch(/no (?:such )?route/i);
  expect(answer.statusCode).toBeOneOf([400, 404]);
  const config = join(env.PILECHECK_HOME, "config.json");
  expect(existsSync(config) ? readFileSync(config, "utf8") : "").not.toContain("planted");
});
