import { expect, test } from "vitest";
import { findingsOf } from "../support/pile.ts";

test.each([
  [{ "CLAUDE.md": "@docs/gone.md" }, ["red dead-import: docs/gone.md"]],
  [{ "CLAUDE.md": "@docs/a.md", "docs/a.md": "See @b.md." }, ["red dead-import: b.md"]],
  [{ "~/.claude/CLAUDE.md": "@~/notes/gone.md" }, ["red dead-import: ~/notes/gone.md"]],
  [{ "CLAUDE.md": "Ask @ana about @quay/router, or write `@docs/gone.md`." }, []],
  [{ "CLAUDE.md": "@mine.local.md", ".gitignore": "*.local.md" }, []],
])("%j gives %j", async (files, findings) => {
  expect(await findingsOf(files)).toEqual(findings);
});
