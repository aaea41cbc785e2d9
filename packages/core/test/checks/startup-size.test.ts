import { expect, test } from "vitest";
import { findingsOf, reportOf } from "../support/pile.ts";

const sized = (bytes, head = "# Rules\n") => head + "x".repeat(bytes - head.length);

test.each([
  ["at the window", { "CLAUDE.md": sized(25_000) }, []],
  ["over it", { "CLAUDE.md": sized(25_001) }, ["yellow startup-size: # Rules"]],
  ["over it with an import", { "CLAUDE.md": "@a.md", "a.md": sized(25_000) }, ["yellow startup-size: # Rules | @a.md"]],
  ["with a scoped rule", { ".claude/rules/a.md": sized(30_000, "---\npaths: '**/*'\n---\n") }, []],
  ["with a note read on demand", { "memory-bank/a.md": sized(90_000) }, []],
])("a pile %s", async (_name, files, findings) => {
  expect(await findingsOf(files)).toEqual(findings);
});

test("a generated block counts towards the size", async () => {
  const { findings } = await reportOf({ "CLAUDE.md": sized(30_000, "<!-- OPENSPEC:START -->\n") });
  expect(findings.map(({ message }) => message)).toEqual([expect.stringContaining("100% of it is generated")]);
});
