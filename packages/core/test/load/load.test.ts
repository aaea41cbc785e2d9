import { describe, expect, test } from "vitest";
import { orderOf, rule, sized, viewOf } from "../support/load.ts";
import { auditMap, MEMORY, reportOf } from "../support/pile.ts";

const named = (...paths) => Object.fromEntries(paths.map((path) => [path, `This is ${path}.`]));
const UNREAD = "(this agent does not read it)";

describe("Claude Code", () => {
  test("loads managed, user, ancestor and project files, then its index", async () => {
    const order = [
      "/etc/claude-code/CLAUDE.md",
      "~/.claude/CLAUDE.md",
      "/w/CLAUDE.md",
      "CLAUDE.md",
      "docs/a.md",
      ".claude/rules/a.md",
      "CLAUDE.local.md",
      "svc/CLAUDE.md",
      `${MEMORY}/MEMORY.md`,
    ];
    const files = { ...named(...order), "CLAUDE.md": "@docs/a.md" };
    expect(await orderOf(files, "claude", "svc")).toEqual(order.map((path) => `start ${path}`));
  });

  test("loads other files on a condition or on demand", async () => {
    const files = { ...named("svc/CLAUDE.md", ".claude/commands/a.md"), ".claude/rules/a.md": rule("paths: '*.css'") };
    expect(await orderOf(files, "claude")).toEqual([
      "conditional .claude/rules/a.md (when it works on *.css)",
      "on-demand .claude/commands/a.md",
      "conditional svc/CLAUDE.md (when it works in svc/)",
    ]);
  });

  test("reads AGENTS.md until a CLAUDE.md applies", async () => {
    expect(await orderOf({ ...named("AGENTS.md"), ".claude/settings.json": "{}" }, "claude")).toEqual([
      "start AGENTS.md",
    ]);
    const files = named("CLAUDE.md", "lib/AGENTS.md");
    expect(await orderOf(files, "claude", "lib")).toEqual([
      "start CLAUDE.md",
      "never lib/AGENTS.md (CLAUDE.md hides it)",
    ]);
    expect(await orderOf(files, "codex", "lib")).toEqual(["start lib/AGENTS.md", `never CLAUDE.md ${UNREAD}`]);
  });

  test("obeys its exclusions, but not for the managed file, and its switch for auto-memory", async () => {
    const files = {
      ...named("/etc/claude-code/CLAUDE.md", "CLAUDE.md", `${MEMORY}/MEMORY.md`),
      ".claude/settings.local.json": '{ "claudeMdExcludes": ["**/CLAUDE.md"], "autoMemoryEnabled": false }',
    };
    expect(await orderOf(files, "claude")).toEqual([
      "start /etc/claude-code/CLAUDE.md",
      "never CLAUDE.md (its settings exclude it)",
      `never ${MEMORY}/MEMORY.md (auto-memory is switched off)`,
    ]);
  });

  test("pays at start for a skill's description, and nothing for a topic file or a comment", async () => {
    const files = {
      "CLAUDE.md": `<!-- ${sized(500)} -->\n${sized(90)}`,
      ".claude/skills/a/SKILL.md": "---\ndescription: Ships it.\n---\nA long body.",
      [`${MEMORY}/ferry.md`]: sized(90_000),
    };
    expect(await viewOf(files, "claude")).toMatchObject({ files: 1, bytes: 99, estimatedTokens: 22 });
  });
});

test("Codex takes one file a folder down to the start, with the fallback names of its settings", async () => {
  const files = {
    ...named("AGENTS.md", "TEAM.md", "a/TEAM.md", "a/b/AGENTS.md", "c/AGENTS.md", "/w/AGENTS.md"),
    "~/.codex/config.toml": 'project_doc_fallback_filenames = ["TEAM.md"]',
  };
  expect(await orderOf(files, "codex", "a")).toEqual([
    "never /w/AGENTS.md (it lies above the repository)",
    "start AGENTS.md",
    "never TEAM.md (AGENTS.md hides it)",
    "start a/TEAM.md",
    "never a/b/AGENTS.md (it lies below the starting folder)",
    "never c/AGENTS.md (it speaks for another folder)",
  ]);
});

test("Gemini CLI reads AGENTS.md only when its settings name it", async () => {
  const files = named("GEMINI.md", "AGENTS.md");
  expect(await orderOf(files, "gemini")).toEqual(["start GEMINI.md", `never AGENTS.md ${UNREAD}`]);
  const settings = { ".gemini/settings.json": '{ "context": { "fileName": ["AGENTS.md"] } }' };
  expect(await orderOf({ ...files, ...settings }, "gemini")).toEqual(["start GEMINI.md", "start AGENTS.md"]);
});

test.each([
  ["cursor", ".cursor/rules/a.mdc", "alwaysApply: true", "start"],
  ["cursor", ".cursor/rules/a.mdc", "globs: *.ts, *.tsx", "conditional"],
  ["cursor", ".cursor/rules/a.mdc", "description: Styles\nglobs:", "on-demand"],
  ["copilot", ".github/instructions/a.instructions.md", 'applyTo: "**"', "start"],
  ["copilot", ".github/instructions/a.instructions.md", "applyTo: src/**", "conditional"],
  ["copilot", ".github/instructions/a.instructions.md", "description: Styles", "on-demand"],
  ["windsurf", ".devin/rules/a.md", "trigger: manual", "on-demand"],
  ["kiro", ".kiro/steering/a.md", "inclusion: fileMatch\nfileMatchPattern: '*.ts'", "conditional"],
  ["cline", ".clinerules/a.md", "paths: []", "never"],
])("%s takes %s with %j as %s", async (agent, path, head, status) => {
  expect((await viewOf({ [path]: rule(head) }, agent)).items).toMatchObject([{ path, status }]);
});

test("only agents that the project or the user shows signs of are reported on", async () => {
  const agentsOf = async (files) => (await reportOf(files)).agents.map(({ agent }) => agent);
  expect(await agentsOf(named("CLAUDE.md"))).toEqual(["claude"]);
  expect(await agentsOf(named("CLAUDE.md", "~/.gemini/GEMINI.md"))).toEqual(["claude", "gemini"]);
});

describe("files that settings name", () => {
  test("are loaded", async () => {
    const files = {
      ...named("docs/a.md", "docs/b.md", "STYLE.md"),
      "opencode.json": '{ "instructions": ["docs/*.md", "https://example.test/a.md"] }',
      ".aider.conf.yml": "read: STYLE.md",
    };
    expect(await orderOf(files, "opencode")).toEqual([
      "start docs/a.md",
      "start docs/b.md",
      `never STYLE.md ${UNREAD}`,
    ]);
    expect((await orderOf(files, "aider"))[0]).toBe("start STYLE.md");
  });

  test("are not read outside the project, and a secrets file counts for its size only", async () => {
    const { facts, report } = await auditMap({
      ...named("/w/private.md", "~/private.md", "~/notes/MEMORY.md", "~/.gemini/private.md", ".env"),
      ".aider.conf.yml": "read: [../private.md, /w/private.md, ~/private.md, .env]",
      ".gemini/settings.json": '{ "context": { "fileName": "private.md" } }',
      ".claude/settings.json": '{ "autoMemoryDirectory": "~/notes" }',
    });
    expect(facts.files.map(({ path, text }) => [path, text])).toEqual([[".env", ""]]);
    expect(report.skipped.map(({ what }) => what)).toContain("the notes in autoMemoryDirectory");
  });

  test("may be a memory folder inside the project", async () => {
    const files = {
      ...named("notes/MEMORY.md"),
      ".claude/settings.local.json": '{ "autoMemoryDirectory": "/w/shop/notes" }',
    };
    expect(await orderOf(files, "claude")).toEqual(["start notes/MEMORY.md"]);
  });

  test("are none when the settings do not parse", async () => {
    expect(await orderOf({ ...named("AGENTS.md"), ".codex/config.toml": "= [" }, "codex")).toEqual(["start AGENTS.md"]);
  });
});

test("Gemini CLI's notes are found through its registry of projects", async () => {
  const index = "~/.gemini/tmp/shop/memory/MEMORY.md";
  const files = { ...named(index), "~/.gemini/projects.json": '{ "projects": { "/w/shop": "shop" } }' };
  expect(await orderOf(files, "gemini")).toEqual([`start ${index}`]);
});
