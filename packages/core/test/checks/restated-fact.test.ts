import { expect, test } from "vitest";
import { findingsOf } from "../support/pile.ts";

test.each([
  [
    {
      "CLAUDE.md": "Run the linter before every single commit.",
      "MEMORY.md": "- run the linter before every single commit",
    },
    ["info restated-fact: Run the linter before every single commit. | run the linter before every single commit"],
  ],
  [
    {
      "CLAUDE.md": "Use Redis.\nUse Vite.\nUse Biome.\nUse Zod.",
      "MEMORY.md": "Use Redis.\nUse Vite.\nUse Biome.\nUse Zod.",
    },
    ["info restated-fact: Use Redis. | Use Redis."],
  ],
  [{ "a/CLAUDE.md": "Use Redis.", "b/CLAUDE.md": "Use Redis." }, []],
  [{ "AGENTS.md": "Use Redis.", "CLAUDE.md": { link: "AGENTS.md" } }, []],
])("%j gives %j", async (files, findings) => {
  expect(await findingsOf(files)).toEqual(findings);
});
