import { expect, test } from "vitest";
import { claudeSlugs } from "../../src/pile/memory-folders.ts";
import { MEMORY, reportOf } from "../support/pile.ts";

const empty = (...paths) => Object.fromEntries(paths.map((path) => [path, "Hello."]));
const pileOf = async (files, options?) =>
  (await reportOf(files, options)).files.map(({ role, path }) => `${role} ${path}`);

test.each([
  ["instruction", "svc/AGENTS.md"],
  ["instruction", "CLAUDE.local.md"],
  ["instruction", ".claude/skills/ship/SKILL.md"],
  ["instruction", "web/.cursor/rules/css.mdc"],
  ["instruction", ".github/instructions/a.instructions.md"],
  ["instruction", ".roorules-code"],
  ["instruction", "/w/CLAUDE.md"],
  ["instruction", "/etc/claude-code/CLAUDE.md"],
  ["instruction", "~/.claude/rules/a/b.md"],
  ["instruction", "~/.codex/AGENTS.md"],
  ["note", ".serena/memories/a.md"],
  ["note", `${MEMORY}/ferry.md`],
  ["state", "memory-bank/activeContext.md"],
  ["state", "NOW.md"],
  ["log", "LOG.md"],
])("finds the %s %s", async (role, path) => {
  expect(await pileOf(empty(path))).toEqual([`${role} ${path}`]);
});

test.each([
  "README.md",
  "docs/INDEX.md",
  "memory/a.md",
  "vendor/x/CLAUDE.md",
  "test/fixtures/a/CLAUDE.md",
  "templates/app/AGENTS.md",
  ".worktrees/oak/CLAUDE.md",
  "/w/other/CLAUDE.md",
  "~/.claude/projects/-w-other/memory/MEMORY.md",
])("leaves out %s", async (path) => {
  expect(await pileOf(empty(path))).toEqual([]);
});

test("the memory folder beside a MEMORY.md counts, and its dated files are logs", async () => {
  expect(await pileOf(empty("MEMORY.md", "memory/2026-02-09.md"))).toEqual([
    "note MEMORY.md",
    "log memory/2026-02-09.md",
  ]);
});

test("imports are followed, also round a cycle", async () => {
  const files = { "CLAUDE.md": "See @docs/a.md.", "docs/a.md": "@b.md", "docs/b.md": "@../CLAUDE.md" };
  expect(await pileOf(files)).toEqual(["instruction CLAUDE.md", "instruction docs/a.md", "instruction docs/b.md"]);
});

test("a linked folder is followed, and a link and its target are one file", async () => {
  const files = {
    ".claude/rules": { link: "../docs/rules" },
    "CLAUDE.md": { link: "AGENTS.md" },
    ...empty("docs/rules/a.md", "AGENTS.md"),
  };
  expect(await pileOf(files)).toEqual(["instruction AGENTS.md", "instruction docs/rules/a.md"]);
});

test("the project's configuration includes, excludes and assigns roles", async () => {
  const config = { include: ["docs"], exclude: ["old\\CLAUDE.md"], roles: { "docs/diary.md": "log" } };
  const files = {
    "pilecheck.config.json": JSON.stringify(config),
    ...empty("docs/a.md", "docs/diary.md", "docs/a.png", "old/CLAUDE.md"),
  };
  expect(await pileOf(files)).toEqual(["note docs/a.md", "log docs/diary.md"]);
});

test.each(["-w-salt-pan", "-w-salt_pan"])("auto-memory is found under %s", async (slug) => {
  const path = `~/.claude/projects/${slug}/memory/MEMORY.md`;
  expect(await pileOf(empty(path), { project: "/w/salt_pan" })).toEqual([`note ${path}`]);
});

test("with no auto-memory the report says where it looked", async () => {
  expect((await reportOf({})).skipped).toContainEqual({
    what: "Claude Code's own notes",
    why: expect.stringContaining(MEMORY),
  });
});

test("the user's environment and settings move Claude Code's folders", async () => {
  const files = {
    "/cfg/settings.json": '{ "autoMemoryDirectory": "~/notes" }',
    ...empty("/cfg/CLAUDE.md", "~/notes/MEMORY.md"),
  };
  expect(await pileOf(files, { env: { CLAUDE_CONFIG_DIR: "/cfg" } })).toEqual([
    "instruction /cfg/CLAUDE.md",
    "note ~/notes/MEMORY.md",
  ]);
});

test("a long path's slug is cut, and ends in a hash", () => {
  expect(claudeSlugs(`/${"a".repeat(250)}`)[0]).toBe(`-${"a".repeat(199)}-feo44x`);
});
