import { expect, test } from "vitest";
import { conflictsOf } from "../support/conflicts.ts";
import { findingsOf } from "../support/pile.ts";

test.each([
  [{ "CLAUDE.md": "Use Redis.\n\nNever use redis." }, ["red opposed-stances: Redis | redis"]],
  [{ "CLAUDE.md": "Use Redis.", "~/.claude/CLAUDE.md": "Avoid Redis." }, ["yellow opposed-stances: Redis | Redis"]],
  [{ "a/CLAUDE.md": "Use Redis.", "b/CLAUDE.md": "Never use Redis." }, []],
  [{ "CLAUDE.md": "Install with pnpm.\n\nStay away from npm." }, []],
  [{ "CLAUDE.md": "# Shop\n## Development\nUse SQLite.\n## Production\nNever use SQLite." }, []],
  [{ "CLAUDE.md": "Use Redis.\n\nNever use Redis, unless it is local." }, []],
  [{ "CLAUDE.md": "Use Redis.", "LOG.md": "We decided against Redis." }, []],
])("%j gives %j", async (files, findings) => {
  expect(await findingsOf(files)).toEqual(findings);
});

test.each([
  ["Install with pnpm.", "Install with npm", ["contradiction"]],
  ["Prefer Vitest.", "Use Jest for tests.", ["contradiction"]],
  ["Use pnpm, not npm.", "Use npm.", ["contradiction"]],
  ["Package manager: pnpm", "Install with npm.", ["disagreement"]],
  ["Install with pnpm.", "Stay away from npm.", []],
])("orders to use rival tools oppose each other, and reports of them disagree: %j, %j", async (a, b, kinds) => {
  expect((await conflictsOf({ "AGENTS.md": a, "CLAUDE.md": b })).map(({ kind }) => kind)).toEqual(kinds);
});
