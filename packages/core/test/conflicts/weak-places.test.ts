import { expect, test } from "vitest";
import { conflictsOf } from "../support/conflicts.ts";

const CLAUDE = { "CLAUDE.md": "## Stack\n\n- Database: PostgreSQL 16" };
const OLDER = "## Stack\n\n- Database: PostgreSQL 14";

test.each([
  ["memory-bank/techContext.md", OLDER, 1],
  ["memory-bank/techContext.md", `This file is obsolete.\n\n${OLDER}`, 0],
  ["memory-bank/techContext.md", "## Stack\n\n- PostgreSQL (14 таблиц)", 0],
  ["memory-bank/techContext.md", "## Stack\n\n- PostgreSQL (14)", 1],
  ["memory-bank/tasks/TASK004-coupons.md", OLDER, 0],
  [".cursor/rules/data.mdc", `# Data\n\n${OLDER}`, 1],
  [".cursor/rules/data.mdc", `# Best practices\n\n${OLDER}`, 0],
  ["memory-bank/techContext.md", `${OLDER}. ${"The ferry leaves at six. ".repeat(30)}`, 0],
  ["memory-bank/techContext.md", `${OLDER}.\n${"The ferry leaves at six.\n".repeat(30)}`, 1],
  ["memory-bank/techContext.md", "## Stack\n\n| Part | Tool |\n|---|---|\n| Database | PostgreSQL 14 |", 1],
  ["memory-bank/techContext.md", "## Stack\n\n| Part | Old |\n|---|---|\n| Database | PostgreSQL 14 |", 0],
  ["memory-bank/techContext.md", "## Stack\n\n- postgresql 42.1.4", 0],
])("%s with %j gives %i conflicts", async (path, text, count) => {
  expect(await conflictsOf({ ...CLAUDE, [path]: text })).toHaveLength(count);
});

test.each([
  ["- redis==5.0.1", 0],
  ["- Redis 5.0.1", 1],
])("beside Redis 7.0, %s gives %i", async (line, count) => {
  const files = { "CLAUDE.md": "## Stack\n\n- Redis 7.0", "AGENTS.md": `## Dependencies\n\n${line}\n- Flask` };
  expect(await conflictsOf(files)).toHaveLength(count);
});

test.each([
  [".serena/memories/pay/stack.md", 0],
  [".serena/memories/mail/overview.md", 1],
])("a note on the mail beside %s gives %i", async (path, count) => {
  const files = { ".serena/memories/mail/stack.md": OLDER, [path]: CLAUDE["CLAUDE.md"] };
  expect(await conflictsOf(files)).toHaveLength(count);
});

test.each([
  ["- **DON'T**: Hardcode colors", 0],
  ["- Always hardcode colors", 1],
])("beside a ban, %s gives %i", async (line, count) => {
  expect(await conflictsOf({ "CLAUDE.md": "- Never hardcode colors", "AGENTS.md": line })).toHaveLength(count);
});

test.each([
  ["memory-bank/techContext.md", 0],
  ["AGENTS.md", 1],
])("another word in a copied command in %s gives %i", async (path, count) => {
  const block = (word) =>
    `\`\`\`sh\nuv sync\nuv add --dev ${word} # Add one more tool for development\nuv lock\n\`\`\``;
  expect(await conflictsOf({ "CLAUDE.md": block("tidecheck"), [path]: block("buoylint") })).toHaveLength(count);
});

test.each([
  ["npm install -g pnpm", 0],
  ["npm install zod", 1],
])("beside a ban on npm, %s gives %i", async (command, count) => {
  const files = { "CLAUDE.md": "Never run `npm` directly.", "AGENTS.md": `\`\`\`sh\n${command}\n\`\`\`` };
  expect(await conflictsOf(files)).toHaveLength(count);
});

test("the labelled entries of one list go through the cases", async () => {
  const [one, many] = ["No transaction needed", "Use transaction"];
  expect(await conflictsOf({ "CLAUDE.md": `- **One save**: ${one}\n- **Many saves**: ${many}` })).toEqual([]);
  expect(await conflictsOf({ "CLAUDE.md": `- ${one}`, "AGENTS.md": `- ${many}` })).toHaveLength(1);
});

test.each([
  ["# Shop\n\n## Stack\n\n- PostgreSQL 16\n\n## Dependencies\n\n- PostgreSQL 14", {}, "info"],
  ["# Shop\n\n## Stack\n\n- PostgreSQL 16", { "AGENTS.md": "## Dependencies\n\n- PostgreSQL 14" }, "yellow"],
])("%j beside %j is %s", async (text, other, severity) => {
  expect(await conflictsOf({ "CLAUDE.md": text, ...other })).toMatchObject([{ severity }]);
});

const LIMITS = "| Route | Limit |\n|---|---|\n";
const NAMING = (column, name) =>
  `| Kind | Style | ${column} |\n|---|---|---|\n| Types | PascalCase | \`Tide\` |\n| Functions | camelCase | \`${name}\` |\n| Files | kebab-case | \`a-b\` |`;

test.each([
  ["- Package manager: pnpm", "Do not use pnpm/npm directly.", 0],
  ["- Package manager: pnpm", "Do not use pnpm/npm.", 1],
  ["## Stack\n\n- Python 3.11", "## Stack\n\n- 言語: Python (3.9以降)", 0],
  ["## Stack\n\n- Python 3.11", "## Stack\n\n- 言語: Python (3.9)", 1],
  ["- Testing: Vitest", "- Testing: UI jest częścią aplikacji", 0],
  ["- Testing: Vitest", "- Testing: jest", 1],
  [NAMING("Example", "readTide"), NAMING("Example", "takeSounding"), 0],
  [NAMING("Entry", "readTide"), NAMING("Entry", "takeSounding"), 1],
  [`${LIMITS}| Upload | max 10 MB |\n| Upload | max 25 MB |`, "", 0],
  [`${LIMITS}| Upload | max 10 MB |`, `${LIMITS}| Upload | max 25 MB |`, 1],
])("%j beside %j gives %i", async (claude, agents, count) => {
  expect(await conflictsOf({ "CLAUDE.md": claude, "AGENTS.md": agents })).toHaveLength(count);
});

test("two subagents' notes of one name speak of one project", async () => {
  const files = {
    ".claude/agent-memory/pilot/MEMORY.md": OLDER,
    ".claude/agent-memory/purser/MEMORY.md": CLAUDE["CLAUDE.md"],
  };
  expect(await conflictsOf(files)).toHaveLength(1);
});

test.each([
  ["- Use `memoize` here\n- Avoid `memoize` here", 1],
  ["- Use `memoize(ttl)` for prices\n- Avoid `memoize(forever)` in loops", 0],
  ["- Use Deno 1\n\n## Tools\n\n- Use Deno 2", 1],
  ["- Use case 1\n\n## Tools\n\n- Use case 2", 0],
])("%j gives %i conflicts", async (text, count) => {
  expect(await conflictsOf({ "CLAUDE.md": text })).toHaveLength(count);
});
