import { expect, test } from "vitest";
import { loadFindings } from "../support/load.ts";

test.each([
  ["two files", { "CLAUDE.md": "@a.md", "a.md": "@CLAUDE.md" }, ["yellow import-cycle: CLAUDE.md | a.md"]],
  ["one file", { "GEMINI.md": "@./GEMINI.md" }, ["yellow import-cycle: ./GEMINI.md"]],
  ["an agent that has no imports", { "AGENTS.md": "@a.md", "a.md": "@AGENTS.md" }, []],
  ["a chain", { "CLAUDE.md": "@a.md", "a.md": "@b.md", "b.md": "Hello." }, []],
])("%s", async (_name, files, findings) => {
  expect(await loadFindings(files)).toEqual(findings);
});
