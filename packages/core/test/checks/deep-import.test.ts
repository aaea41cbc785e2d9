import { expect, test } from "vitest";
import { said } from "../support/load.ts";

const chain = (top, hops) => ({
  [top]: "@1.md",
  ...Object.fromEntries(
    Array.from({ length: hops }, (_, at) => [`${at + 1}.md`, at + 1 < hops ? `@${at + 2}.md` : "End."]),
  ),
});

test.each([
  ["CLAUDE.md", 4, "Claude Code"],
  ["GEMINI.md", 5, "Gemini CLI"],
])("from %s, %i hops are followed and no more", async (top, hops, agent) => {
  expect(await said("deep-import", chain(top, hops))).toEqual([]);
  expect(await said("deep-import", chain(top, hops + 1))).toEqual([
    `yellow: ${agent} never loads ${hops + 1}.md: it is ${hops + 1} imports deep, and the limit is ${hops}`,
  ]);
});

test("a file that a shorter way reaches is loaded", async () => {
  expect(await said("deep-import", { ...chain("CLAUDE.md", 5), "CLAUDE.md": "@1.md @5.md" })).toEqual([]);
});
