import { expect, test } from "vitest";
import { entries, only, said, sized } from "../support/load.ts";
import { MEMORY } from "../support/pile.ts";

const INDEX = `${MEMORY}/MEMORY.md`;
const wide = (letter, width) => `${letter.repeat(width)}\n`.repeat(100);
const cut = (files) => said("truncated-file", files);
const MIB = 1024 * 1024;

test.each([
  ["the index's lines", (more) => ({ [INDEX]: entries(200 + more) }), "red"],
  ["the index's characters", (more) => ({ [INDEX]: "x".repeat(25_000 + more) }), "yellow"],
  ["a subagent's index", (more) => ({ ".claude/agent-memory/a/MEMORY.md": entries(200 + more) }), "red"],
  ["a committed index", (more) => ({ ".claude/memory/MEMORY.md": entries(200 + more) }), "yellow"],
  ["a CLAUDE.md", (more) => ({ "CLAUDE.md": `\`\`\`\n${"x ".repeat(2 * MIB - 2)}${"x".repeat(more)}` }), "red"],
  ["a nested CLAUDE.md", (more) => ({ "a/CLAUDE.md": sized(40_000 + more) }), "yellow"],
  ["Codex's budget", (more) => ({ "AGENTS.md": sized(32_768 + more) }), "red"],
  ["Codex's budget in bytes", (more) => ({ "AGENTS.md": "я".repeat(16_384) + "x".repeat(more) }), "red"],
  [
    "Codex's budget with Windows line ends",
    (more) => ({ "AGENTS.md": "abcdef\r\n".repeat(4096) + "x".repeat(more) }),
    "red",
  ],
  [
    "a budget from the settings",
    (more) => ({ "AGENTS.md": sized(50_000 + more), "~/.codex/config.toml": "project_doc_max_bytes = 50_000" }),
    "red",
  ],
  ["a Windsurf rule", (more) => ({ ".windsurf/rules/a.md": sized(12_000 + more) }), "yellow"],
  [
    "Windsurf's global rules",
    (more) => ({ "~/.codeium/windsurf/memories/global_rules.md": sized(6000 + more) }),
    "yellow",
  ],
  ["an OpenClaw file", (more) => ({ "SOUL.md": sized(20_000 + more) }), "yellow"],
  ["OpenClaw's USER.md", (more) => ({ "SOUL.md": "Hello.", "USER.md": sized(4000 + more) }), "yellow"],
  [
    "all of OpenClaw's files",
    (more) => ({
      "SOUL.md": sized(15_000),
      "IDENTITY.md": sized(15_000),
      "TOOLS.md": sized(15_000),
      "MEMORY.md": sized(15_000 + more),
    }),
    "yellow",
  ],
])("the limit on %s is met, and then passed by one", async (_name, files, severity) => {
  expect(await cut(files(0))).toEqual([]);
  expect((await only("truncated-file", files(1))).map((finding) => finding.severity)).toEqual([severity]);
});

test("the first lost line is the receipt", async () => {
  expect(await only("truncated-file", { [INDEX]: entries(203) })).toMatchObject([
    {
      message: "Claude Code never loads lines 201-203 of MEMORY.md (36 bytes)",
      receipts: [{ file: INDEX, line: 201, quote: "- entry 201" }],
    },
  ]);
});

test("frontmatter and block comments do not count towards the index's limit", async () => {
  const head = "---\nname: index\n---\n<!-- one\ntwo -->\n";
  expect(await cut({ [INDEX]: head + entries(200) })).toEqual([]);
  expect(await only("truncated-file", { [INDEX]: head + entries(201) })).toMatchObject([{ receipts: [{ line: 206 }] }]);
});

test("the index is measured in characters, and cut at a line's end", async () => {
  expect(await cut({ [INDEX]: wide("я", 150) })).toEqual([]);
  expect(await cut({ [INDEX]: wide("x", 300) })).toEqual([
    "red: Claude Code never loads lines 84-100 of MEMORY.md (5.1 KB)",
  ]);
});

test("a topic file has no limit", async () => {
  expect(await cut({ [INDEX]: "- [Ferry](ferry.md)", [`${MEMORY}/ferry.md`]: sized(90_000) })).toEqual([]);
});

test("Codex spends one budget from the root down, and not on the user's file", async () => {
  const files = { "AGENTS.md": sized(30 * 1024), "svc/AGENTS.md": sized(5 * 1024), "~/.codex/AGENTS.md": sized(9000) };
  expect(await cut(files)).toEqual(["red: Codex, started in svc, never loads lines 21-52 of svc/AGENTS.md (3.1 KB)"]);
});

test("a root file that overdraws the budget is one cause for all that is dropped after it", async () => {
  const files = { "AGENTS.md": sized(33_000), "a/AGENTS.md": "One.", "b/AGENTS.md": "Two." };
  const findings = await only("truncated-file", files);
  expect(findings[0].action).toBe("Shorten AGENTS.md: the limit is 32,768 bytes, and it has 33,000 bytes");
  expect(findings.map(({ receipts }) => receipts.map(({ file }) => file))).toEqual([Object.keys(files)]);
});
