import { expect, test } from "vitest";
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
