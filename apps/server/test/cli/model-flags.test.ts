import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { auditFolder } from "@pilecheck/core";
import { expect, test } from "vitest";
import { planOf, renderDryRun } from "../../src/cli/model-flags.ts";
import { createScratch } from "../support/scratch.ts";

const RECORDER = `
const fs = require("node:fs");
fs.appendFileSync(process.argv[2], JSON.stringify(fs.readFileSync(0, "utf8")) + "\\n");
console.log('{"claims": [], "findings": [], "rulings": []}');`;

function createShop(configured: boolean) {
  const { root, env, folder } = createScratch();
  const log = join(root, "sent.log");
  const command = `"${process.execPath}" "${join(folder("bin", { "model.cjs": RECORDER }), "model.cjs")}" "${log}"`;
  const models = { providers: { mine: { type: "command", command } }, use: ["mine"], concurrency: 1 };
  const data = folder("data", configured ? { "config.json": JSON.stringify({ models }) } : {});
  const dir = folder("shop", {
    "CLAUDE.md": "Never push to main.\n\nDB_PASS=hunter2\n",
    "MEMORY.md": "Always push to main.\n",
  });
  return { log, command, options: { dir, env, userConfigPath: join(data, "config.json") } };
}

test("only a flag or the user's configuration brings in a model", async () => {
  const [bare, configured] = [createShop(false), createShop(true)];
  expect(await planOf(bare.options, { budget: 5 })).toBeUndefined();
  expect(await planOf(configured.options, { model: false })).toBeUndefined();
  expect((await planOf(bare.options, { modelCommand: bare.command, budget: 5 })).setup.budget).toBe(5);
  expect((await planOf(configured.options, { judge: false })).setup.roles).toMatchObject({
    detector: [{ name: "mine" }],
    judge: [],
  });
  await expect(planOf(configured.options, { localOnly: true })).rejects.toThrow(
    "Local-only is on, and mine is a program",
  );
});

test("a dry run sends nothing, and shows to the byte what a run then sends", async () => {
  const { log, options } = createShop(true);
  const { setup, unsent } = await planOf(options, { dryRun: true });
  const { model } = await auditFolder({ ...options, model: setup });
  expect(existsSync(log)).toBe(false);
  expect(renderDryRun(unsent, model, false)).toMatch(
    /DB_PASS=\[REDACTED:password\][\s\S]*Nothing was sent\. That is 3 calls/,
  );

  await auditFolder({ ...options, model: (await planOf(options, {})).setup });
  const sent = readFileSync(log, "utf8").trim().split("\n");
  expect(sent).toEqual(JSON.parse(renderDryRun(unsent, model, true)).prompts.map(({ text }) => JSON.stringify(text)));
});
