import { expect, test } from "vitest";
import { only } from "../support/load.ts";
import { findingsOf } from "../support/pile.ts";

const TEAM = { "AGENTS.md": "Keep functions short." };

test.each([
  ["plain text", { ...TEAM, "CLAUDE.md": "AGENTS.md" }, ["red flattened-link: AGENTS.md"]],
  ["plain text in a folder", { ...TEAM, ".claude/CLAUDE.md": "../AGENTS.md" }, ["red flattened-link: ../AGENTS.md"]],
  ["a real link", { ...TEAM, "CLAUDE.md": { link: "AGENTS.md" } }, []],
  ["one word", { "CLAUDE.md": "TODO" }, []],
])("%s", async (_name, files, findings) => {
  expect(await findingsOf(files)).toEqual(findings);
});

test("an import is advised only to an agent that has them", async () => {
  const advice = async (files) => (await only("flattened-link", files))[0].action;
  expect(await advice({ ...TEAM, "CLAUDE.md": "AGENTS.md" })).toContain("@AGENTS.md");
  expect(await advice({ "CLAUDE.md": "Be brief.", "AGENTS.md": "CLAUDE.md" })).toContain("core.symlinks");
});
