import { expect, test } from "vitest";
import { entries, said } from "../support/load.ts";

const TWINS = { "AGENTS.md": entries(30), "CLAUDE.md": entries(30) };
const CURSOR = { ".cursorrules": "Be brief." };

test.each([
  [
    "twins that Cursor reads both of",
    { ...TWINS, ...CURSOR },
    ["yellow: Cursor loads the same 321 bytes from AGENTS.md and from CLAUDE.md"],
  ],
  [
    "a rule that is imported too",
    { "CLAUDE.md": "@.claude/rules/a.md", ".claude/rules/a.md": "Be brief." },
    ["info: CLAUDE.md imports .claude/rules/a.md, which Claude Code loads anyway"],
  ],
  ["twins for two agents", TWINS, []],
  ["twins for an agent that drops copies", { ...TWINS, ".github/copilot-instructions.md": "Be brief." }, []],
  ["a link", { ...TWINS, ...CURSOR, "CLAUDE.md": { link: "AGENTS.md" } }, []],
  ["a nested worktree", { "CLAUDE.md": entries(30), ".worktrees/oak/CLAUDE.md": entries(30) }, []],
])("%s", async (_name, files, findings) => {
  expect(await said("loaded-twice", files)).toEqual(findings);
});
