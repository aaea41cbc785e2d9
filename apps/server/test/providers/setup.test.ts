import { auditFolder } from "@pilecheck/core";
import { expect, test } from "vitest";
import { audit } from "../../src/index.ts";
import { setupOf } from "../../src/providers/setup.ts";
import { createScratch } from "../support/scratch.ts";

// Setting a model up contacts nothing, and none of these is asked.

const SETTINGS = {
  use: ["ollama:qwen3", "claude"],
  roles: { judge: ["anthropic:claude-x"] },
  panel: ["openai:gpt-x"],
  tiers: { nightly: { use: ["ollama:gemma"], roles: { extractor: [] }, panel: [], budget: 5 } },
  guidance: { "/w/shop": "Be strict." },
};

function castOf(choice = {}) {
  const { roles, panel, budget, guidance } = setupOf(SETTINGS, {}, { project: "/w/shop", ...choice });
  const families = (models) => models.map(({ family }) => family).join();
  return [...Object.values(roles).map(families), families(panel), budget, guidance];
}

test("each role and tier has its own models, fallbacks and budget", () => {
  expect(castOf()).toEqual(["qwen,anthropic", "qwen,anthropic", "anthropic", "openai", 20, "Be strict."]);
  expect(castOf({ tier: "nightly", project: "/w/other" })).toEqual(["", "google", "google", "", 5, undefined]);
  expect(castOf({ model: "xai:grok-x", judge: false, budget: 2 })).toEqual(["xai", "xai", "", "", 2, "Be strict."]);
});

test("a key in the environment, or a provider that nothing uses, sets up no model", () => {
  expect(
    setupOf({ providers: { a: { type: "claude" } } }, { ANTHROPIC_API_KEY: "x" }, { project: "" }),
  ).toBeUndefined();
});

test("an unknown name is refused with the known ones", () => {
  expect(() => castOf({ model: "constructor" })).toThrow('There is no model "constructor". Name one of claude, codex');
});

test.each([
  [{ type: "ollama", model: "a" }, true],
  [{ type: "openai", model: "a", url: "http://[::1]:1/v1" }, true],
  [{ type: "ollama", model: "a:120b-cloud" }, false],
  [{ type: "anthropic", model: "a" }, false],
  [{ type: "llamacpp", model: "a", url: "http://localhost.example.test/v1" }, false],
  [{ type: "llamacpp", model: "a", url: "http://127.0.0.1@example.test/v1" }, false],
  [{ type: "claude" }, false],
])("local-only lets %j through: %s", (provider, isLocal) => {
  const setUp = () => setupOf({ localOnly: true, providers: { it: provider }, use: ["it"] }, {}, { project: "" });
  if (isLocal) expect(setUp().roles.judge).toHaveLength(1);
  else expect(setUp).toThrow("Local-only is on");
});

test("a project's own configuration cannot name a model", async () => {
  const { env, folder } = createScratch();
  const dir = folder("shop", { "CLAUDE.md": "Use tabs.", "pilecheck.config.json": '{"models": {"use": ["claude"]}}' });
  await expect(auditFolder({ dir, env })).rejects.toThrow(/pilecheck.config.json has a wrong setting .*models/);
});

test("audit() takes a function as its model", async () => {
  const { env, folder } = createScratch();
  const roles = [];
  const model = (prompt, { role }) => {
    roles.push(prompt.includes("Use tabs.") && role);
    return role === "detector" ? { findings: [] } : '{"claims": []}';
  };
  const report = await audit({ dir: folder("shop", { "CLAUDE.md": "Use tabs." }), home: env.HOME, model });
  expect([report.status, report.model.calls, roles]).toEqual(["ok", 2, ["detector", "extractor"]]);
});
