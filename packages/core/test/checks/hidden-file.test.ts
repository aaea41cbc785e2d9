import { expect, test } from "vitest";
import { entries, said } from "../support/load.ts";

const TEAM = { "AGENTS.md": "Keep functions short." };
const BOTH = JSON.stringify({
  pluginConfigs: { "agents-md@builtin": { options: { instructionFiles: "claude-md-and-agents-md" } } },
});
const HIDES = ["yellow: CLAUDE.md hides AGENTS.md from Claude Code"];

test.each([
  [
    "a private file",
    { ...TEAM, "CLAUDE.local.md": "Be brief." },
    ["yellow: CLAUDE.local.md hides AGENTS.md from Claude Code"],
  ],
  ["a link, which loads nothing", { ...TEAM, "CLAUDE.md": "See [this](AGENTS.md)." }, HIDES],
  ["an import in backticks", { ...TEAM, "CLAUDE.md": "See `@AGENTS.md`." }, HIDES],
  [
    "a file of a folder above",
    { ...TEAM, "/w/CLAUDE.md": "Be brief." },
    ["yellow: /w/CLAUDE.md hides AGENTS.md from Claude Code"],
  ],
  [
    "nested files",
    { "CLAUDE.md": "Be brief.", "a/AGENTS.md": "One.", "b/AGENTS.md": "Two." },
    ["yellow: CLAUDE.md hides a/AGENTS.md and b/AGENTS.md from Claude Code"],
  ],
  [
    "an empty override",
    { ...TEAM, "AGENTS.override.md": "" },
    ["yellow: AGENTS.override.md hides AGENTS.md from Codex"],
  ],
  ["a mode that the project may not set", { ...TEAM, "CLAUDE.md": "Be brief.", ".claude/settings.json": BOTH }, HIDES],
  ["a mode that the user sets", { ...TEAM, "CLAUDE.md": "Be brief.", "~/.claude/settings.json": BOTH }, []],
  ["an import", { ...TEAM, "CLAUDE.md": "@AGENTS.md" }, []],
  [
    "an import in a generated block",
    { ...TEAM, "CLAUDE.md": "<!-- OPENSPEC:START -->\n@AGENTS.md\n<!-- OPENSPEC:END -->" },
    [],
  ],
  ["a nested import", { "CLAUDE.md": "Be brief.", "a/AGENTS.md": "One.", "a/CLAUDE.md": "@AGENTS.md" }, []],
  ["a symbolic link", { ...TEAM, "CLAUDE.md": { link: "AGENTS.md" } }, []],
  ["a pointer back", { "AGENTS.md": "See CLAUDE.md", "CLAUDE.md": "Be brief." }, []],
  ["a twin", { "AGENTS.md": `${entries(30)}npx plover`, "CLAUDE.md": `${entries(30)}bunx plover` }, []],
  ["the user's own file", { ...TEAM, "~/.claude/CLAUDE.md": "Be brief." }, []],
  ["the user's empty override", { "~/.codex/AGENTS.md": "Be brief.", "~/.codex/AGENTS.override.md": "" }, []],
  [
    "a file that is there for another agent",
    { ...TEAM, "CLAUDE.md": "@AGENTS.md\n\nBe brief.", "opencode.json": "{}" },
    [],
  ],
])("%s", async (_name, files, findings) => {
  expect(await said("hidden-file", files)).toEqual(findings);
});

test("the user's own file hides nothing in a project below the home folder", async () => {
  expect(
    await said("hidden-file", { ...TEAM, "~/.claude/CLAUDE.md": "Be brief." }, { project: "/home/ana/shop" }),
  ).toEqual([]);
});
