import { expect, test } from "vitest";
import { mergeConfig } from "../../src/config/config.ts";
import { findingsBy } from "../support/checks.ts";
import { auditMap, reportOf } from "../support/pile.ts";

const config = mergeConfig({ probes: [{ claim: "tide data", file: "data/tides.db" }] });

test.each([
  ["The Tide data is on disk.", ["yellow: Tide data"]],
  ["We removed the tide data.", []],
  ["The tide database is on disk.", []],
])("%s gives %j", async (text, findings) => {
  expect(await findingsBy("failed-probe", { "CLAUDE.md": text }, { config })).toEqual(findings);
});

test("a probe that holds confirms its claim", async () => {
  const { confirmed } = await auditMap({ "CLAUDE.md": "The tide data is on disk.", "data/tides.db": "" }, { config });
  expect(confirmed.map(({ evidence }) => evidence)).toEqual(["data/tides.db exists"]);
});

test.each([
  ["probes", [{ claim: "tide data", file: "a" }]],
  ["analyzers", [{ language: "Zig", extensions: [".zig"], command: ["true"] }]],
  ["installedVersions", true],
])("the project's own configuration cannot set %s", async (key, value) => {
  await expect(reportOf({ "pilecheck.config.json": JSON.stringify({ [key]: value }) })).rejects.toThrow(key);
});
