import { expect, test } from "vitest";
import { conflictsOf, disputedBetween, disputedIn } from "../support/conflicts.ts";

const POSTGRES = "**Database**: PostgreSQL";

test("without a scope, the two databases of these cases conflict", async () => {
  expect(await disputedBetween("**Database**: SQLite", POSTGRES)).toEqual(["SQLite | PostgreSQL"]);
});

test.each([
  ["development against production", "## Development\n**Database**: SQLite", `## Production\n${POSTGRES}`],
  ["headings that name parts", "## Billing service\n**Database**: SQLite", `## Search service\n${POSTGRES}`],
  ["headings that name folders", "## `apps/kiosk`\n**Database**: SQLite", `## \`apps/shop\`\n${POSTGRES}`],
  ["a parent item", "- Locally\n  - **Database**: SQLite", POSTGRES],
  ["the words before a list", "In CI:\n- **Database**: SQLite", POSTGRES],
  ["a dated heading", "## 2025-03-01\n**Database**: SQLite", POSTGRES],
  ["history", "## Previous architecture\n**Database**: SQLite", POSTGRES],
  ["the past tense", "The database was SQLite.", POSTGRES],
  ["a plan", "## Roadmap\n**Database**: SQLite", POSTGRES],
  ["a planned stack", "## Target stack\n**Database**: SQLite", POSTGRES],
  ["an open task", "- [ ] Use SQLite", POSTGRES],
  ["alternatives", "## Options considered\n- Use SQLite", POSTGRES],
  ["a choice", "**Database**: SQLite or PostgreSQL", POSTGRES],
  ["an example", "Name the engine, e.g. use SQLite.", POSTGRES],
  ["unless", "Use SQLite unless a server is at hand.", POSTGRES],
  ["only", "Use SQLite only for demos.", POSTGRES],
  ["code that illustrates", "```js\n// database: SQLite\n```", POSTGRES],
])("%s keeps them apart", async (_name, a, b) => {
  expect(await disputedBetween(a, b)).toEqual([]);
});

const rule = (globs, text) => `---\npaths:\n  - "${globs}"\n---\n${text}`;

test.each([
  [{ "a/CLAUDE.md": "Use Jest.", "b/CLAUDE.md": "Use Vitest." }, []],
  [{ "CLAUDE.md": "Use Jest.", "b/CLAUDE.md": "Use Vitest." }, ["yellow"]],
  [{ "CLAUDE.md": "# Todo app\nBuilt on React 18.", "AGENTS.md": "Built on React 19." }, ["yellow"]],
  [{ "memory-bank/notes.md": "# Todo\nBuilt on React 18.", "AGENTS.md": "Built on React 19." }, []],
  [{ "CLAUDE.md": "Built on React 18.", "b/CLAUDE.md": "Built on React 19." }, []],
  [{ "CLAUDE.md": "Built on React 18.", "b/memory-bank/techContext.md": "Built on React 19." }, []],
  [{ "CLAUDE.md": "Built on React 18.", "docs/memory-bank/techContext.md": "Built on React 19." }, ["yellow"]],
  [{ "CLAUDE.md": "Built on React 18.", ".cursor/memory-bank/techContext.md": "Built on React 19." }, ["yellow"]],
  [{ "CLAUDE.md": "Built on React 18.", "AGENTS.md": "Built on React 19.1 (upgraded from 17.0)." }, ["yellow"]],
  [
    {
      ".claude/rules/a.md": rule("**/*.go", "Use tabs."),
      ".claude/rules/b.md": rule("**/*.{ts,tsx}", "Use 2 spaces."),
    },
    [],
  ],
  [{ ".claude/rules/a.md": rule("web/**", "Use tabs."), ".claude/rules/b.md": rule("api/**", "Use 2 spaces.") }, []],
  [
    { ".claude/rules/a.md": rule("web/**", "Use tabs."), ".claude/rules/b.md": rule("**/*.ts", "Use 2 spaces.") },
    ["yellow"],
  ],
  [{ "~/.claude/CLAUDE.md": "Use yarn.", "CLAUDE.md": "Use pnpm." }, ["yellow"]],
  [{ "AGENTS.md": "Use yarn.", "CLAUDE.md": "Use pnpm." }, ["red"]],
])("where the files of %j apply makes it %j", async (files, severities) => {
  expect((await conflictsOf(files)).map(({ severity }) => severity)).toEqual(severities);
});

test("a skill may depart from the standing rules", async () => {
  expect(await disputedIn({ "CLAUDE.md": "Use pnpm.", ".claude/skills/publish/SKILL.md": "Use npm." })).toEqual([]);
});

test("task files have counts of their own, and each folder of them its own numbers", async () => {
  const files = (other) => ({
    "memory-bank/gifts/TASK-001-a.md": "# TASK-001 - Wrap gift boxes\n\nAll 35 tests pass.",
    [`memory-bank/${other}/TASK-001-b.md`]: "# TASK-001 - Print till receipts\n\nAll 90 tests pass.",
  });
  expect(await conflictsOf(files("till"))).toEqual([]);
  expect(await conflictsOf(files("gifts"))).toHaveLength(1);
});
